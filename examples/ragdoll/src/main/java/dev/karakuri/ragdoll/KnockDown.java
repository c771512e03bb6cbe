package dev.karakuri.ragdoll;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.samples.HumanoidBody;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The hero runs along z, has his legs swept from under him, lies where he falls and gets up. */
final class KnockDown {
    /** The ticks at which he falls, at which he begins to get up, and at which the scene ends. */
    static final int FALLS = 40, RISES = 170, ENDS = 300;

    /** In metres a second. */
    static final float RUNNING_SPEED = 4;

    final Asset3D asset = withRagdoll(HumanoidBody.create());
    final Character3D hero = asset.newCharacter();
    final Bodies bodies = hero.bodies(asset.rig().constraint("ragdoll"));

    private final Playback getUp = Playback.of(Clip.of(asset.rig(), GetUp.create()));
    private final Playback idle = Playback.of(asset.clip("idle")).looping().fadeIn(0.3);
    private @Nullable BulletRagdoll physics;
    private int ticks;

    KnockDown() {
        hero.mixer().play(Playback.of(asset.clip("run")).looping());
        hero.update(0);
    }

    private static Asset3D withRagdoll(Asset3D doll) {
        String[] joints = Limb.HERO.stream().map(Limb::joint).toArray(String[]::new);
        return doll.withRig(
                doll.rig().toBuilder().constraint(Ragdoll.of("ragdoll", joints)).build());
    }

    void tick() {
        if (ticks == FALLS) fall();
        if (ticks == RISES) rise();
        if (ticks < FALLS) hero.placement().translate(0, 0, RUNNING_SPEED * AnimatedCharacter.TICK);
        if (physics != null) physics.tick();
        hero.frame();
        ticks++;
    }

    /** The blow is against his run, so all that carries him on is the momentum that the bodies had. */
    private void fall() {
        physics = new BulletRagdoll(bodies, Limb.HERO);
        physics.strike("shin.L", new Vector3f(0, 5, -35));
        physics.strike("shin.R", new Vector3f(0, 5, -35));
        // The joints that are not bodies would run on.
        hero.mixer().stop(0.3);
    }

    /** Stands the placement under the hips, facing where the head lies, so that the clip starts close to the ragdoll. */
    private void rise() {
        physics = null;
        Vector3f hips = bodies.position(0, new Vector3f());
        Vector3f spine = bodies.rotation(0, new Quaternionf()).transform(new Vector3f(0, 1, 0));
        hero.placement().setPosition(hips.x, 0, hips.z);
        hero.placement().setRotation(new Quaternionf().rotationY((float) Math.atan2(spine.x, spine.z)));
        bodies.fadeInto(getUp, 0.6);
        hero.mixer().queue(idle);
    }
}
