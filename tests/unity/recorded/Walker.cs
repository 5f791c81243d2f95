using System;
using UnityEngine;

/// <summary>Walks at 4 m/s and jumps exactly as high as its stats say, whatever its input comes from.</summary>
public abstract class Walker : MonoBehaviour
{
    [Serializable]
    public sealed class Stats
    {
        public float height = 1.2f;
    }

    [SerializeField] Stats stats = new();
    [SerializeField] Vector3 gravity = new(0, -15, 0);
    float jumpSpeed, rise;

    public string Mode => GetComponent<CharacterController>().isGrounded ? "Ground" : rise > 0 ? "Jump" : "Fall";

    protected abstract float Push { get; }
    protected abstract bool Jumps { get; }

    void Awake() => jumpSpeed = Mathf.Sqrt(-2 * gravity.y * stats.height);

    void Update()
    {
        var (body, step) = (GetComponent<CharacterController>(), Time.deltaTime);
        if (Jumps) rise = jumpSpeed;
        body.Move(new Vector3(4 * Push, rise + gravity.y * step / 2, 0) * step);
        rise = body.isGrounded ? 0 : rise + gravity.y * step;
    }
}
