using UnityEngine;

public abstract class HeroState
{
    protected readonly Hero hero;

    protected HeroState(Hero hero) => this.hero = hero;

    public virtual bool CanJump => true;
    public virtual void Enter() { }
    public virtual void OnAttack() { }
    public abstract void Update();
}

public class HeroIdleState : HeroState
{
    public HeroIdleState(Hero hero) : base(hero) { }

    public override void OnAttack() => hero.ChangeState(new HeroAttackState(hero, 1));

    public override void Update()
    {
        hero.Move(true);
        if (!hero.IsGrounded) hero.ChangeState(new HeroFallState(hero));
        else if (hero.WantsToMove != this is HeroRunState) hero.ChangeState(Standing(hero));
    }

    public static HeroState Standing(Hero hero) => hero.WantsToMove ? new HeroRunState(hero) : new HeroIdleState(hero);
}

public class HeroRunState : HeroIdleState
{
    public HeroRunState(Hero hero) : base(hero) { }
}

public class HeroJumpState : HeroState
{
    public HeroJumpState(Hero hero) : base(hero) { }

    public override bool CanJump => false;

    public override void Update()
    {
        hero.Move(true);
        if (!hero.IsRising) hero.ChangeState(new HeroFallState(hero));
    }
}

public class HeroFallState : HeroState
{
    public HeroFallState(Hero hero) : base(hero) { }

    public override void Update()
    {
        hero.Move(true);
        if (hero.IsGrounded) hero.ChangeState(HeroIdleState.Standing(hero));
    }
}

public class HeroAttackState : HeroState
{
    readonly int hit;
    bool isOpen;
    bool isLinked;

    public HeroAttackState(Hero hero, int hit) : base(hero) => this.hit = hit;

    public override bool CanJump => false;
    public override void Enter() => hero.Animator.SetTrigger("Attack");
    public override void OnAttack() => isLinked |= isOpen;
    public void OpenCombo() => isOpen = hit == 1;

    public override void Update()
    {
        hero.Move(false);
        AnimatorStateInfo playing = hero.Animator.GetCurrentAnimatorStateInfo(0);
        if (!playing.IsName("Attack" + hit) || playing.normalizedTime < 1f) return;
        hero.ChangeState(isLinked ? new HeroAttackState(hero, hit + 1) : HeroIdleState.Standing(hero));
    }
}
