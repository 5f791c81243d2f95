using UnityEngine;
using UnityEngine.InputSystem;

[RequireComponent(typeof(CharacterController), typeof(Animator))]
public class Hero : MonoBehaviour
{
    [SerializeField] HeroStats stats;
    [SerializeField] AudioSource voice;

    CharacterController controller;
    HeroState currentState;
    Vector2 stick;
    float verticalSpeed;
    float lastGrounded;

    public Animator Animator { get; private set; }
    public bool IsGrounded => controller.isGrounded;
    public bool IsRising => verticalSpeed > 0f;
    public bool WantsToMove => stick != Vector2.zero;

    void Awake()
    {
        controller = GetComponent<CharacterController>();
        Animator = GetComponent<Animator>();
    }

    void Start()
    {
        Cursor.lockState = CursorLockMode.Locked;
        ChangeState(new HeroIdleState(this));
    }

    void Update()
    {
        currentState.Update();
        if (IsGrounded) lastGrounded = Time.time;
    }

    public void ChangeState(HeroState next)
    {
        currentState = next;
        currentState.Enter();
    }

    public void Move(bool steers)
    {
        Vector3 heading = Quaternion.Euler(0f, Camera.main.transform.eulerAngles.y, 0f) * new Vector3(stick.x, 0f, stick.y);
        if (!steers) heading = Vector3.zero;
        if (heading != Vector3.zero)
        {
            Quaternion facing = Quaternion.LookRotation(heading);
            transform.rotation = Quaternion.RotateTowards(transform.rotation, facing, stats.turnSpeed * Time.deltaTime);
        }

        // The mean of the old speed and the new makes the jump as high at any frame rate.
        float before = IsGrounded && verticalSpeed < 0f ? -2f : verticalSpeed;
        verticalSpeed = before - stats.gravity * Time.deltaTime;
        controller.Move((heading * stats.moveSpeed + Vector3.up * (before + verticalSpeed) / 2f) * Time.deltaTime);
    }

    // PlayerInput sends these.
    void OnMove(InputValue value) => stick = value.Get<Vector2>();
    void OnAttack() => currentState.OnAttack();

    void OnJump()
    {
        if (!currentState.CanJump || Time.time - lastGrounded > stats.coyoteTime) return;
        verticalSpeed = Mathf.Sqrt(2f * stats.gravity * stats.jumpHeight);
        voice.pitch = Random.Range(0.9f, 1.1f);
        voice.Play();
        ChangeState(new HeroJumpState(this));
    }

    // The attack clips send this.
    void OpenCombo() => (currentState as HeroAttackState)?.OpenCombo();
}
