using UnityEngine.InputSystem;

public sealed class KeyWalker : Walker
{
    protected override float Push => Keyboard.current.dKey.ReadValue();
    protected override bool Jumps => Keyboard.current.spaceKey.wasPressedThisFrame;
}
