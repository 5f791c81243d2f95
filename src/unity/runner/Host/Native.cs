using System.Runtime.InteropServices;

namespace Footfall;

/// <summary>What the worker's C++ offers. It mirrors worker/boundary.hpp, which explains each part.</summary>
static unsafe class Native
{
    public static Functions Call;

    public struct Functions
    {
        public delegate* unmanaged<nint, nint, byte*> ReadAsset;
        public delegate* unmanaged<Shape*, Vector3*, float, Shape*, Contact*, int> Cast;
        public delegate* unmanaged<Shape*, Shape*, Contact*, void> Separate;
        public delegate* unmanaged<Walker*, Vector3*, Shape*, int, MoveHit*, int, int> Move;
        public delegate* unmanaged<void> Reset2D;
        public delegate* unmanaged<int, Body2D*, void> SetBody;
        public delegate* unmanaged<int, Body2D*, void> GetBody;
        public delegate* unmanaged<int, void> RemoveBody;
        public delegate* unmanaged<int, int, Fixture*, Vector2*, void> AddFixture;
        public delegate* unmanaged<int, void> RemoveFixtures;
        public delegate* unmanaged<Step2D*, delegate* unmanaged<int, int, Vector2*, int>, void> Step;
        public delegate* unmanaged<Contact2D*, int, int> Contacts;
        public delegate* unmanaged<Vector2*, int, float, Vector2*, float, Contact2D*, int, int> Cast2D;
        public delegate* unmanaged<Vector2*, int, float, int, Contact2D*, void> Separate2D;
    }

    public struct Contact
    {
        public float Distance;
        public Vector3 Point, Normal;
    }

    public struct Walker
    {
        public Vector3 Feet;
        public float Radius, Height, Skin, Step, Slope, MinMove;
        public CollisionFlags Flags;
    }

    public struct MoveHit
    {
        public Vector3 Point, Normal, Direction;
        public float Length;
        public int Obstacle;
    }

    public record struct Body2D
    {
        public RigidbodyType2D Type;
        public Vector2 Position, Velocity, Force, Center;
        public float Angle, Spin, Torque, Mass, Inertia, GravityScale, Damping, SpinDamping;
        public int IsUpright, IsBullet, MaySleep, IsAwake;
    }

    public enum Outline { Circle, Polygon, Loop, Line }

    public struct Fixture
    {
        public Outline Outline;
        public int Points;
        public float Radius, Friction, Bounciness;
        public int IsTrigger;
    }

    public struct Step2D
    {
        public Vector2 Gravity;
        public float Seconds;
        public int VelocityIterations, PositionIterations;
    }

    public struct Contact2D
    {
        public int Collider, Other, IsEnabled;
        public Vector2 Point, Normal;
        public float Distance, NormalImpulse, TangentImpulse;
    }

    public static Node ReadAsset(string project, string path)
    {
        var (root, file) = (Marshal.StringToCoTaskMemUTF8(project), Marshal.StringToCoTaskMemUTF8(path));
        var asset = Node.Parse(MemoryMarshal.CreateReadOnlySpanFromNullTerminated(Call.ReadAsset(root, file)));
        Marshal.FreeCoTaskMem(root);
        Marshal.FreeCoTaskMem(file);
        return asset["error"] is { Exists: true } error
            ? throw Stop.At(new Place(error["file"].Text, error["line"].Int), error["message"].Text, error["cure"].Text)
            : asset;
    }
}
