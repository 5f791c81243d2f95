#nullable enable
using System.Collections;
using UnityEngine;

public sealed class ControllerProbe : Probe
{
    protected override IEnumerator Steps()
    {
        Physics.autoSyncTransforms = false;
        var controller = Make<CharacterController>(0, 0);
        var body = controller.transform;
        yield return null;
        controller.Move(Vector3.forward);
        controller.Move(Vector3.forward * Time.deltaTime);
        Report("the velocity after two moves, of which the last is at 1 m/s,", controller.velocity.z, 1, 0.01f);

        body.position += Vector3.right * 5;
        controller.Move(Vector3.forward);
        Report("what Move leaves of an unsynced change of 5 m", body.position.x, 0);

        Make<BoxCollider>(2, 0).transform.SetParent(body);
        body.GetChild(0).localPosition = Vector3.right * 2;
        Physics.SyncTransforms();
        controller.Move(Vector3.right * 3);
        Report("a move of 3 m towards a child's collider", body.position.x, 3);
    }
}
