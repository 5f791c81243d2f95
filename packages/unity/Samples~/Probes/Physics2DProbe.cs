#nullable enable
using System.Collections;
using UnityEngine;

public sealed class Physics2DProbe : Probe
{
    protected override IEnumerator Steps()
    {
        Make<BoxCollider2D>(0, 0).size = new Vector2(100, 1);
        var crate = Make<BoxCollider2D>(0, 1.02f).gameObject.AddComponent<Rigidbody2D>();
        crate.freezeRotation = true;
        yield return new WaitForSeconds(0.3f);
        crate.AddForce(Vector2.right * 2, ForceMode2D.Impulse);
        yield return new WaitForSeconds(0.8f);
        // It slides v^2 / (2 * friction * g), less half a step's travel.
        var slide = crate.position.x + Time.fixedDeltaTime;
        Report("the friction with no material", 2 / (slide * -Physics2D.gravity.y), 0.4f, 0.01f);
    }
}
