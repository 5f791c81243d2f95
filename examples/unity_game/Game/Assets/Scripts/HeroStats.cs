using UnityEngine;

[CreateAssetMenu(menuName = "Hero Stats")]
public class HeroStats : ScriptableObject
{
    [Header("Running")]
    public float moveSpeed = 5f;
    public float turnSpeed = 720f;

    [Header("Jumping")]
    public float jumpHeight = 1f;
    public float gravity = 20f;
    [Tooltip("How long after leaving a ledge a jump still works")]
    public float coyoteTime = 0.1f;
}
