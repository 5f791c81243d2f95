using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;

// The scenario holds `jump` on frames 2 to 39, presses it again on 40, and holds `move` up and right on 2 to 11.

public class LegacyCheck : Check
{
    protected override IEnumerable Steps()
    {
        foreach (var wait in Frames(2)) yield return wait;
        Equal((Input.GetButtonDown("Jump"), Input.GetKeyDown(KeyCode.Space), Input.GetAxisRaw("Horizontal")),
            (true, true, 1f));
        foreach (var wait in Frames(9)) yield return wait;
        Equal((Input.GetButtonDown("Jump"), Input.GetButton("Jump")), (false, true));
        Near(Input.GetAxis("Vertical"), 10 * 3f / 60);
        foreach (var wait in Frames(4)) yield return wait;
        Near(Input.GetAxis("Vertical"), 6 * 3f / 60);
        foreach (var wait in Frames(25)) yield return wait;
        Equal((Input.GetButtonUp("Jump"), Input.GetButtonDown("Jump")), (true, true));
    }
}

public class ActionCheck : Check
{
    readonly List<string> log = new();
    readonly InputAction jump = new("Jump", InputActionType.Button, "<Keyboard>/space");
    readonly InputAction charge = new("Charge", InputActionType.Button, "<Keyboard>/space", "Hold(duration=0.5)");
    readonly InputAction move = new("Move");

    void Awake()
    {
        move.AddCompositeBinding("2DVector").With("Up", "<Keyboard>/w").With("Right", "<Keyboard>/d");
        foreach (var action in new[] { jump, charge, move })
        {
            void Note(InputAction.CallbackContext context) =>
                log.Add($"{Time.frameCount - 1}:{action.name}.{context.phase}");
            action.started += Note;
            action.performed += Note;
            action.canceled += Note;
            action.Enable();
        }
    }

    protected override IEnumerable Steps()
    {
        foreach (var wait in Frames(2)) yield return wait;
        Logged(log, "2:Jump.Started 2:Jump.Performed 2:Charge.Started 2:Move.Started 2:Move.Performed");
        Equal((jump.WasPressedThisFrame(), Keyboard.current.spaceKey.wasPressedThisFrame, move.ReadValue<Vector2>().x),
            (true, true, 0.707107f));
        foreach (var wait in Frames(37)) yield return wait;
        Logged(log, "12:Move.Canceled 32:Charge.Performed");
        Equal((jump.IsPressed(), jump.triggered, move.ReadValue<Vector2>()), (true, false, Vector2.zero));
        yield return null;
        Logged(log, "40:Jump.Canceled 40:Charge.Canceled 40:Jump.Started 40:Jump.Performed 40:Charge.Started");
    }
}
