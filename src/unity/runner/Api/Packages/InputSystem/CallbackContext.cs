namespace UnityEngine.InputSystem;

public sealed partial class InputAction
{
    /// <summary>A view of the action, which is meant to be read during the callback.</summary>
    public readonly struct CallbackContext
    {
        /// <summary>A press comes before the update that hears it, so a Hold has lasted longer than its time.</summary>
        const double PressLeadSeconds = 2e-6;

        readonly ActionState? state;

        internal CallbackContext(ActionState state) => this.state = state;

        public InputAction action => state?.Action!;
        public InputActionPhase phase => state?.Phase ?? InputActionPhase.Disabled;
        public bool started => phase == InputActionPhase.Started;
        public bool performed => phase == InputActionPhase.Performed;
        public bool canceled => phase == InputActionPhase.Canceled;
        public InputControl? control => action?.LastControl;
        public IInputInteraction? interaction => state?.Interaction?.Interaction;
        public Type? valueType => action?.DriverType;
        public double time => state?.Runtime.Now ?? 0;

        /// <summary>Only an interaction remembers when it started, as Unbound's `input` recording shows.</summary>
        public double startTime => state?.Interaction?.StartTime - PressLeadSeconds ?? time;

        public double duration => time - startTime;

        public TValue ReadValue<TValue>() where TValue : struct => action?.ReadValue<TValue>() ?? default;

        public object? ReadValueAsObject() => action?.ReadValueAsObject();

        public bool ReadValueAsButton() => state is { IsInProgress: true }
            && state.Driver!.Read().magnitude >= state.Runtime.Settings.PressPoint(0);
    }
}
