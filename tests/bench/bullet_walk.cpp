#include "workload.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>
#include <memory>

namespace footfall::bench {
namespace {

btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }

/// Collision only: no time goes to stepping a dynamics world.
class BulletWorld {
 public:
  explicit BulletWorld(const Field& field) {
    broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
    const float ground_width = 2 * field.half_width + 20;
    add({upward(-0.5F), {ground_width, 1, ground_width}});
    for (const Box& box : field.level.boxes) add(box);
    broadphase_.optimize();
  }

  std::string walk_in(const Field& field) {
    btCapsuleShape capsule(body.radius, body.height - 2 * body.radius);
    btPairCachingGhostObject ghost;
    ghost.setCollisionShape(&capsule);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    btKinematicCharacterController character(&ghost, &capsule, body.step + body.skin, {0, 1, 0});
    character.setGravity(to_bullet(upward(-gravity)));
    character.setMaxSlope(btRadians(body.slope));
    // After the controller is made, because that turns the capsule on its side.
    ghost.setWorldTransform(btTransform(btQuaternion::getIdentity(), to_bullet(center_of(body, {}))));
    world_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);

    std::string summary = walk(field, [&](Vec3 heading, bool jump) {
      if (jump && character.onGround()) character.jump(to_bullet(upward(jump_speed)));
      character.setWalkDirection(to_bullet(heading * (speed * dt)));
      character.updateAction(&world_, dt);
      world_.updateSingleAabb(&ghost);
      world_.computeOverlappingPairs();
      const btVector3& center = ghost.getWorldTransform().getOrigin();
      return Pose{{center.x(), center.y() - body.height / 2, center.z()}, character.onGround()};
    });
    world_.removeCollisionObject(&ghost);
    return summary;
  }

 private:
  void add(const Box& box) {
    btCollisionObject& object = objects_.emplace_back();
    object.setCollisionShape(&shapes_.emplace_back(to_bullet(box.size / 2)));
    object.setWorldTransform(
        btTransform(btQuaternion({0, 1, 0}, btRadians(box.rotation.y)), to_bullet(box.center)));
    world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
  }

  std::deque<btBoxShape> shapes_;
  std::deque<btCollisionObject> objects_;
  btGhostPairCallback ghost_pairs_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

}  // namespace

std::function<std::string()> bullet_walk(const Field& field) {
  return [&field, world = std::make_shared<BulletWorld>(field)] { return world->walk_in(field); };
}

}  // namespace footfall::bench
