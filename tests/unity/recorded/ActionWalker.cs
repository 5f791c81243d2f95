using UnityEngine;
using UnityEngine.InputSystem;

public sealed class ActionWalker : Walker
{
    readonly InputAction move = new("Move", binding: "<Gamepad>/leftStick");
    readonly InputAction jump = new("Jump", InputActionType.Button, "<Keyboard>/space");

    protected override float Push => move.ReadValue<Vector2>().x;
    protected override bool Jumps => jump.WasPressedThisFrame();

    void OnEnable()
    {
        move.AddCompositeBinding("2DVector").With("Up", "<Keyboard>/w").With("Down", "<Keyboard>/s")
            .With("Left", "<Keyboard>/a").With("Right", "<Keyboard>/d");
        move.Enable();
        jump.Enable();
    }
}
