using UnityEngine;

/// <summary>Moves at 4 m/s in FixedUpdate, by whichever body it has. A second in, it scales time.</summary>
public sealed class Slider : MonoBehaviour
{
    public float laterScale = 1;

    void Awake()
    {
        if (TryGetComponent(out Rigidbody solid)) solid.isKinematic = true;
        if (TryGetComponent(out Rigidbody2D flat)) (flat.gravityScale, flat.velocity) = (0, Vector2.right * 4);
    }

    void Update()
    {
        if (Time.frameCount == 60) Time.timeScale = laterScale;
    }

    void FixedUpdate()
    {
        var step = Vector3.right * (4 * Time.deltaTime);
        if (TryGetComponent(out CharacterController controller)) controller.Move(step);
        else if (TryGetComponent(out Rigidbody solid)) solid.MovePosition(solid.position + step);
        else if (!GetComponent<Rigidbody2D>()) transform.position += step;
    }
}
