using UnityEngine;

[RequireComponent(typeof(Rigidbody2D))]
public class Hopper : MonoBehaviour
{
    [SerializeField] float runSpeed = 8f;
    [SerializeField] float jumpSpeed = 12f;
    [SerializeField] Transform groundCheck;
    [SerializeField] LayerMask groundLayers;

    Rigidbody2D body;
    SpriteRenderer sprite;
    bool wantsToJump;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        sprite = GetComponent<SpriteRenderer>();
    }

    void Update()
    {
        wantsToJump |= Input.GetButtonDown("Jump");
        if (Input.GetAxisRaw("Horizontal") != 0f) sprite.flipX = Input.GetAxisRaw("Horizontal") < 0f;
    }

    void FixedUpdate()
    {
        bool jumps = wantsToJump && Physics2D.OverlapCircle(groundCheck.position, 0.1f, groundLayers);
        body.velocity = new Vector2(Input.GetAxisRaw("Horizontal") * runSpeed, jumps ? jumpSpeed : body.velocity.y);
        wantsToJump = false;
    }
}
