using System.Collections;
using UnityEngine;

public class ScalarCheck : Check
{
    protected override IEnumerable Steps()
    {
        Equal((Mathf.Round(2.5f), Mathf.RoundToInt(3.5f), Mathf.Sign(0), Mathf.FloorToInt(-0.1f)), (2f, 4, 1f, -1));
        Equal((Mathf.DeltaAngle(0, 180), Mathf.DeltaAngle(350, 10), Mathf.PingPong(2.5f, 2), Mathf.Repeat(-1, 3)),
            (180f, 20f, 1.5f, 2f));
        Equal((Mathf.Lerp(0, 10, 2), Mathf.InverseLerp(4, 2, 3), Mathf.MoveTowardsAngle(350, 20, 15)),
            (10f, 0.5f, 365f));
        var speed = 0f;
        Near(Mathf.SmoothDamp(1, 0, ref speed, 0.3f), 0.994408f, 1e-6f);
        Near(speed, -0.662939f, 1e-6f);
        Near(AnimationCurve.EaseInOut(0, 0, 1, 1).Evaluate(0.25f), 0.15625f);
        Near(AnimationCurve.Linear(0, 0, 2, 4).Evaluate(0.5f), 1);
        Near(new AnimationCurve(new(0, 0), new(1, 1)) { postWrapMode = WrapMode.PingPong }.Evaluate(1.75f), 0.15625f);
        var tooBig = float.MaxValue;
        Equal((int)tooBig, int.MinValue);
        yield break;
    }
}

public class RotationCheck : Check
{
    protected override IEnumerable Steps()
    {
        Near(Quaternion.Euler(0, 90, 0) * Vector3.forward, Vector3.right);
        Near(Quaternion.Euler(90, 0, 0) * Vector3.forward, Vector3.down);
        // Z comes first, then X, then Y.
        Near(Quaternion.Euler(90, 90, 90) * Vector3.right, Vector3.right);
        Near(Quaternion.Slerp(Quaternion.identity, Quaternion.Euler(0, 120, 0), 0.25f).eulerAngles, new(0, 30, 0));
        Near(Vector3.RotateTowards(Vector3.forward, Vector3.right * 3, Mathf.PI / 6, 1), new(1, 0, Mathf.Sqrt(3)));
        Equal((new Vector3(1e-6f, 0).normalized.x, Vector3.zero == new Vector3(9e-6f, 0)), (0f, true));
        Near(Vector3.SignedAngle(Vector3.forward, Vector3.left, Vector3.up), -90);
        for (var trial = 0; trial < 500; trial++)
        {
            var (turn, way) = (Random.rotation, Random.onUnitSphere);
            Near(Quaternion.Euler(turn.eulerAngles) * way, turn * way);
            Near(Quaternion.LookRotation(turn * Vector3.forward, turn * Vector3.up) * way, turn * way);
            Near(Quaternion.FromToRotation(way, turn * way) * way, turn * way);
            var matrix = Matrix4x4.TRS(way, turn, new(1, 2, 3));
            Near(matrix.inverse.MultiplyPoint3x4(matrix.MultiplyPoint3x4(way)), way);
        }
        yield break;
    }
}

public class TransformCheck : Check
{
    protected override IEnumerable Steps()
    {
        var (parent, child) = (Make<Transform>(new(1, 0, 0)), Make<Transform>(new(1, 0, 4)));
        (parent.eulerAngles, parent.localScale) = (new(0, 90, 0), Vector3.one * 2);
        child.parent = parent;
        Near(child.position, new(1, 0, 4));
        Near(child.localPosition, new(-2, 0, 0));
        Near(child.lossyScale, Vector3.one);
        parent.Translate(Vector3.forward);
        Near(child.position, new(2, 0, 4));
        child.RotateAround(parent.position, Vector3.up, 90);
        Near(child.position, new(6, 0, 0));
        Equal(parent.Find("Transform"), child);
        yield break;
    }
}

public class CellCheck : Check
{
    protected override IEnumerable Steps()
    {
        var grid = Make<Grid>(new(1, 0, 0));
        grid.cellSize = new(2, 2, 0);
        Equal(grid.WorldToCell(new(0.5f, 4.5f, 0)), new Vector3Int(-1, 2, 0));
        Near(grid.GetCellCenterWorld(new(-1, 2, 0)), new(0, 5, 0));

        var matrix = Matrix4x4.identity;
        (matrix.m03, matrix[1, 0]) = (5, 2);
        Near(matrix.MultiplyPoint(Vector3.right), new(6, 2, 0));
        Near(Unity.Mathematics.math.remap(0, 2, 10, 20, 3), 25);
        yield break;
    }
}
