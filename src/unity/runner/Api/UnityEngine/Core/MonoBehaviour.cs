using System.Threading;

namespace UnityEngine;

public class MonoBehaviour : Behaviour
{
    CancellationTokenSource? destruction;
    bool hasHeardDestruction;

    /// <summary>Kept from when it wakes, as each frame needs them.</summary>
    Messages? messages;

    /// <summary>What went wrong in its constructor. That matters only if it wakes.</summary>
    internal Stop? ConstructorError;

    public bool didAwake { get; private set; }
    public bool didStart { get; internal set; }
    [Cosmetic] public bool useGUILayout { get; set; }
    public CancellationToken destroyCancellationToken => Destruction().Token;

    internal Messages Messages => messages ?? Messages.Of(GetType());

    /// <summary>A script that was made with `new` is on no object. Nor is what stands for a skipped one.</summary>
    private protected override bool IsHollow =>
        Owner is null && Scripts.IsUsers(this) && !ReferenceEquals(Game.Substitutes.GetValueOrDefault(GetType()), this);

    internal override void Refresh()
    {
        if (!didAwake && Owner.IsLive && !IsBeingDestroyed && !IsSkipped)
        {
            Wake();
        }
        base.Refresh();
        if (didAwake && !Owner.IsLive)
        {
            StopAllCoroutines();
        }
    }

    void Wake()
    {
        if (ConstructorError is not null)
        {
            Game.Current.Stopped = ConstructorError;
            throw ConstructorError;
        }
        if (Unsupported is not null && Scripts.IsUsers(this))
        {
            throw Unsupported.ToStop();
        }
        didAwake = true;
        messages = Messages;
        Game.Visibility.Consider(this);
        Game.MouseMessages.Consider(this);
        // Unity disables a script whose Awake throws, and tells it so though it has had no OnEnable.
        if (!Receive("Awake") && !IsDestroyed && enabled)
        {
            enabled = false;
            Receive("OnDisable");
        }
    }

    private protected override void Join()
    {
        Game.Loop.Add(this);
        Receive("OnEnable");
    }

    private protected override void Leave()
    {
        Game.Loop.Remove(this);
        Receive("OnDisable");
    }

    internal void AnnounceDestruction()
    {
        if (!hasHeardDestruction)
        {
            hasHeardDestruction = true;
            destruction?.Cancel();
            Receive("OnDestroy");
        }
    }

    CancellationTokenSource Destruction()
    {
        destruction ??= new();
        return destruction;
    }

    /// <summary>For a stand-in that acts after every Awake and before any script's Start.</summary>
    internal virtual void BeforeStart() { }

    internal bool Hears(string message) => didAwake && Messages.Has(message);

    /// <summary>Calls the method of that name, if it has one. False if that threw, and was allowed to.</summary>
    internal bool Receive(string message, object? argument = null)
    {
        if (!didAwake)
        {
            return true;
        }
        return Game.Call(this, (Script: this, Message: message, Argument: argument), static call =>
        {
            if (call.Script.Messages.Call(call.Script, call.Message, call.Argument) is IEnumerator routine)
            {
                call.Script.StartCoroutine(routine);
            }
        });
    }

    [Cosmetic]
    public static void print(object? message) => Debug.Log(message);

    public Coroutine? StartCoroutine(IEnumerator routine) => Start(routine, null);

    public Coroutine? StartCoroutine(string methodName, object? value = null)
    {
        return Messages.Call(this, methodName, value) is IEnumerator routine ? Start(routine, methodName) : null;
    }

    Coroutine? Start(IEnumerator routine, string? methodName)
    {
        if (!gameObject.IsLive)
        {
            return null;
        }
        return Game.Current.Coroutines.Start(new(this, routine) { Method = methodName });
    }

    public void StopCoroutine(Coroutine? routine) => Cancel(other => other == routine);

    public void StopCoroutine(IEnumerator? routine) => Cancel(other => other.Routine == routine);

    public void StopCoroutine(string methodName) => Cancel(other => !other.IsInvoke && other.Method == methodName);

    public void StopAllCoroutines() => Cancel(other => !other.IsInvoke);

    public void Invoke(string methodName, float time) => InvokeRepeating(methodName, time, 0);

    public void InvokeRepeating(string methodName, float time, float repeatRate)
    {
        Game.Current.Coroutines.Invoke(this, methodName, time, repeatRate);
    }

    public void CancelInvoke(string? methodName = null) => Cancel(other => other.Invokes(methodName));

    public bool IsInvoking(string? methodName = null)
    {
        return Game.Current.Coroutines.Any(this, other => other.Invokes(methodName));
    }

    void Cancel(Predicate<Coroutine> matches) => Game.Current.Coroutines.Cancel(this, matches);
}
