#include "workload.hpp"

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>
// The rest.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <memory>

namespace footfall::bench {
namespace {

JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }

void start_jolt() {
  if (JPH::Factory::sInstance != nullptr) return;
  JPH::RegisterDefaultAllocator();
  JPH::Factory::sInstance = new JPH::Factory;
  JPH::RegisterTypes();
}

class JoltWorld {
 public:
  explicit JoltWorld(const Level& level) {
    layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
    system_.Init(static_cast<JPH::uint>(level.boxes.size()) + 1, 0, 1024, 1024, layers_, any_tree_,
                 any_pair_);
    add(new JPH::PlaneShape(JPH::Plane(JPH::Vec3::sAxisY(), 0)), {}, 0);
    for (const Box& box : level.boxes)
      add(new JPH::BoxShape(to_jolt(box.size / 2)), box.center, box.rotation.y);
    system_.OptimizeBroadPhase();
  }

  std::string walk_in(const Field& field) {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = new JPH::CapsuleShape(body.height / 2 - body.radius, body.radius);
    settings.mShapeOffset = to_jolt(upward(body.height / 2));
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -body.radius);
    settings.mMaxSlopeAngle = JPH::DegreesToRadians(body.slope);
    JPH::CharacterVirtual character(&settings, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), &system_);

    JPH::CharacterVirtual::ExtendedUpdateSettings update;
    update.mWalkStairsStepUp = to_jolt(upward(body.step + body.skin));
    update.mStickToFloorStepDown = JPH::Vec3::sZero();  // footfall does no such work either.

    float vertical_speed = 0;
    bool grounded = false;
    return walk(field, [&](Vec3 heading, bool jump) {
      if (grounded && vertical_speed <= 0) vertical_speed = jump ? jump_speed : 0;
      vertical_speed -= gravity * dt;
      character.SetLinearVelocity(to_jolt(heading * speed + upward(vertical_speed)));
      character.ExtendedUpdate(dt, to_jolt(upward(-gravity)), update, {}, {}, {}, {}, scratch_);
      grounded = character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
      const JPH::RVec3 feet = character.GetPosition();
      return Pose{{feet.GetX(), feet.GetY(), feet.GetZ()}, grounded};
    });
  }

 private:
  void add(const JPH::Shape* shape, Vec3 center, float yaw) {
    const JPH::Quat rotation = JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::DegreesToRadians(yaw));
    system_.GetBodyInterface().CreateAndAddBody(
        {shape, to_jolt(center), rotation, JPH::EMotionType::Static, 0}, JPH::EActivation::DontActivate);
  }

  JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
  JPH::ObjectVsBroadPhaseLayerFilter any_tree_;
  JPH::ObjectLayerPairFilter any_pair_;
  JPH::PhysicsSystem system_;
  JPH::TempAllocatorImpl scratch_{1U << 20U};
};

}  // namespace

std::function<std::string()> jolt_walk(const Field& field) {
  start_jolt();
  return [&field, world = std::make_shared<JoltWorld>(field.level)] { return world->walk_in(field); };
}

}  // namespace footfall::bench
