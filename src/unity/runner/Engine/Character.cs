namespace Footfall;

/// <summary>An object whose movement must be true. What could not affect one need not stop a run.</summary>
sealed class Character
{
    public Character(GameObject root)
    {
        Root = root;
        var components = root.Subtree.SelectMany(owner => owner.Components).ToList();
        Controller = components.OfType<CharacterController>().FirstOrDefault(found => found.enabled);
        Is2D = Controller is null && components.Exists(part => part is Collider2D or Rigidbody2D);
    }

    public GameObject Root { get; }
    public CharacterController? Controller { get; }
    public bool Is2D { get; }

    /// <summary>A Rigidbody's interpolation is only for the eye: contacts are those of where it really is.</summary>
    public Vector3 Position
    {
        get
        {
            foreach (var part in Root.Components)
            {
                if (part is Rigidbody { IsLive: true } body)
                {
                    return body.Motion.UninterpolatedPosition;
                }
                if (part is Rigidbody2D { Simulated: { } flat })
                {
                    return flat.Link.UninterpolatedPosition;
                }
            }
            return Root.Transform.position;
        }
    }

    /// <summary>From where its Transforms show it to where it really is.</summary>
    public Vector3 InterpolationLag => Position - Root.Transform.position;

    /// <summary>The colliders that make its body: its own, and its children's where they carry it too.</summary>
    public List<Component> Solids
    {
        get
        {
            if (Controller is not null)
            {
                return [Controller];
            }
            List<Component> solids = [];
            AddColliders(Root, areTriggers: false, solids);
            if (Is2D || solids.Count == 0)
            {
                AddSolidsBelow(Root, solids);
            }
            else if (Root.FirstOf(typeof(Rigidbody)) is Rigidbody { isKinematic: false } body)
            {
                AddSolidsBelow(Root, solids);
                solids.RemoveAll(part => part is Collider { attachedRigidbody: { } other } && other != body);
            }
            return solids;
        }
    }

    /// <summary>The colliders that give its shape. A mover that is built on rays may have only triggers.</summary>
    public List<Component> Outline
    {
        get
        {
            var outline = Solids;
            if (outline.Count == 0)
            {
                AddColliders(Root, areTriggers: true, outline);
            }
            return outline;
        }
    }

    public bool Holds(Component component) => component.Owner.Transform.IsChildOf(Root.Transform);

    public bool IsBodyPart(Component component) => component.Owner == Root || Solids.Contains(component);

    static void AddSolidsBelow(GameObject parent, List<Component> solids)
    {
        foreach (var child in parent.Transform.Children)
        {
            if (!child.Owner.IsActiveUnder(parent))
            {
                continue;
            }
            // Most of a rig has nothing but its Transform.
            if (!child.Owner.IsBone && child.Owner.Components.Count > 1)
            {
                AddColliders(child.Owner, areTriggers: false, solids);
            }
            AddSolidsBelow(child.Owner, solids);
        }
    }

    static void AddColliders(GameObject owner, bool areTriggers, List<Component> colliders)
    {
        foreach (var part in owner.Components)
        {
            var isWanted = part switch
            {
                MeshCollider => false,
                Collider collider => collider.enabled && collider.isTrigger == areTriggers,
                Collider2D collider => collider.enabled && collider.isTrigger == areTriggers,
                _ => false,
            };
            if (isWanted)
            {
                colliders.Add(part);
            }
        }
    }
}
