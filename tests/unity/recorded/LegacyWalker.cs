using Input = FootfallInput;

public sealed class LegacyWalker : Walker
{
    protected override float Push => Input.GetAxis("Horizontal");
    protected override bool Jumps => Input.GetButtonDown("Jump");
}
