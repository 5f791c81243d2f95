namespace UnityEngine.InputSystem;

// A run always has the focus, a keyboard, a mouse and no touch screen, and it has few events in a frame.
[CosmeticKeys("m_SupportedDevices", "m_BackgroundBehavior", "m_EditorInputBehaviorInPlayMode", "m_RunInBackground",
    "m_MaxEventBytesPerUpdate", "m_MaxQueuedEventsPerUpdate", "m_DisableRedundantEventsMerging", "m_TimesliceEvents",
    "m_CompensateForScreenOrientation", "m_FilterNoiseOnCurrent", "m_TapRadius", "m_iOSSettings",
    "m_InputActionPropertyDrawerMode", "m_ScrollDeltaBehavior", "m_LockInputToGameView")]
[OnlyAtDefault("m_ActionUpdateMode", "0")]
public sealed class InputSettings : ScriptableObject
{
    public enum UpdateMode { ProcessEventsInDynamicUpdate = 1, ProcessEventsInFixedUpdate, ProcessEventsManually }

    public enum BackgroundBehavior { ResetAndDisableNonBackgroundDevices, ResetAndDisableAllDevices, IgnoreFocus }

    public enum EditorInputBehaviorInPlayMode
    {
        PointersAndKeyboardsRespectGameViewFocus, AllDevicesRespectGameViewFocus, AllDeviceInputAlwaysGoesToGameView,
    }

    [Saved("m_UpdateMode")] UpdateMode savedUpdateMode;

    [Cosmetic] public BackgroundBehavior backgroundBehavior { get; set; }
    [Cosmetic] public EditorInputBehaviorInPlayMode editorInputBehaviorInPlayMode { get; set; }

    [field: SerializeField] public float defaultDeadzoneMin { get; set; } = 0.125f;
    [field: SerializeField] public float defaultDeadzoneMax { get; set; } = 0.925f;
    [field: SerializeField] public float defaultButtonPressPoint { get; set; } = 0.5f;
    [field: SerializeField] public float buttonReleaseThreshold { get; set; } = 0.75f;
    [field: SerializeField] public float defaultTapTime { get; set; } = 0.2f;
    [field: SerializeField] public float defaultSlowTapTime { get; set; } = 0.5f;
    [field: SerializeField] public float defaultHoldTime { get; set; } = 0.4f;
    [field: SerializeField] public float multiTapDelayTime { get; set; } = 0.75f;
    [field: Saved("m_ShortcutKeysConsumeInputs")] public bool shortcutKeysConsumeInput { get; set; }

    /// <summary>Early versions saved 0, which now means the dynamic update.</summary>
    public UpdateMode updateMode
    {
        get => savedUpdateMode == 0 ? UpdateMode.ProcessEventsInDynamicUpdate : savedUpdateMode;
        set => savedUpdateMode = value;
    }

    // In each of these, an argument of 0 stands for the default.
    internal float PressPoint(float own) => own > 0 ? own : Math.Max(defaultButtonPressPoint, float.Epsilon);

    internal float ReleasePoint(float ownPressPoint) => PressPoint(ownPressPoint) * buttonReleaseThreshold;

    internal Vector2 ApplyDeadZone(Vector2 value, float min, float max)
    {
        var inner = min > 0 ? min : defaultDeadzoneMin;
        var outer = max > 0 ? max : defaultDeadzoneMax;
        return value.normalized * Mathf.InverseLerp(inner, outer, value.magnitude);
    }
}
