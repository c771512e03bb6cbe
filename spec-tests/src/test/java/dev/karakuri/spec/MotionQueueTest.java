package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.karakuri.characters.Character2D;
import dev.karakuri.event.Events;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.MotionListener;
import dev.karakuri.motion.Motions;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.spec.arbitrary.Readings;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** Starting motions once, queueing them, and hearing how they get on. */
class MotionQueueTest {
    private final Rig2D rig = Rig2D.builder().joint(Joint2D.named("body")).build();
    private final Character2D hero = Character2D.of(rig);
    private final Motions motions = hero.motions();
    private final BoundMotion step = motion("step", "sound name \"tap\"\ntravel by 4, 0 for 4");
    private final BoundMotion hop = motion("hop", "travel by 0, 2 for 2");
    private final BoundMotion idle = motion("idle", "loop\nwait 3");

    private BoundMotion motion(String name, String script) {
        return Scripts.bound(name, script, rig);
    }

    private List<String> heardIn(int ticks) {
        hero.frame(ticks);
        return Readings.heardWithMotions(hero);
    }

    @Test
    void ensuringOnEveryFramePlaysOneCopy() {
        for (int frame = 0; frame < 600; frame++) {
            motions.ensurePlaying(step);
            hero.frame();
        }
        assertThat(hero.placement().x()).isEqualTo(600);
    }

    @Test
    void queuedMotionsFollowWithNoIdleTickAndAreHeardInOrder() {
        motions.queue(step);
        motions.queue(hop);
        motions.queue(idle);
        assertThat(motions.queuedCount()).isEqualTo(2);
        assertThat(heardIn(6))
                .containsExactly("start motion step", "tap", "end motion step", "start motion hop", "end motion hop");
        assertThat(heardIn(6)).containsExactly("start motion idle", "loop motion idle", "loop motion idle");
    }

    @Test
    void aLoopGivesWayWhenItComesRoundAndOthersRunOn() {
        motions.play(idle);
        motions.play(step);
        motions.queueAfter(idle, hop);
        hero.frame(3);
        assertThat(List.of(motions.get(0), motions.get(1))).containsExactly(hop, step);
    }

    @Test
    void stoppingForgetsAQueueAndAPlaceInOneAndIsNoEnd() {
        motions.play(idle);
        motions.queue(hop);
        motions.queue(step);
        motions.stop(hop);
        assertThat(motions.queuedCount()).isEqualTo(1);
        hero.frame();
        motions.cancel(idle);
        motions.play(hop);
        assertThat(heardIn(9)).containsExactly("start motion hop", "end motion hop");
    }

    @Test
    void aFullQueueRefusesMore() {
        for (int i = 0; i <= 64; i++) motions.queue(hop);
        assertThatIllegalStateException().isThrownBy(() -> motions.queue(hop)).withMessageContaining("64");
        assertThat(motions.queuedCount()).isEqualTo(64);
    }

    @Test
    void theMotionThatAMoveStartsIsNotHeard() {
        motions.play(motion("still", "freeze overall for 2"));
        assertThat(heardIn(9)).containsExactly("start motion still", "end motion still");
    }

    @Test
    void noticesCrowdOutNoEventAndAreMissedOnlyByWhoeverListensForThem() {
        motions.play(motion("drum", "loop\nsound name \"tap\"\nwait 1"));
        hero.frame(Events.CAPACITY);
        assertThat(Readings.heard(hero)).hasSize(Events.CAPACITY).containsOnly("tap");
        assertThat(hero.events().missed()).isZero();
        assertThat(heardIn(Events.CAPACITY + 1)).hasSize(2 * Events.CAPACITY);
        assertThat(hero.events().missed()).isEqualTo(2);
    }

    @Test
    void queueingCancellingAndListeningAllocateNothing() {
        BoundMotion hit =
                motion("hit", "shake by 6 at 30 for 24\nslide body by 3 pulse 4 for 12\npaper body to 360 for 9");
        MotionListener listener = event -> {};
        IntConsumer frame = number -> {
            motions.ensurePlaying(idle);
            if (number % 10 == 0) {
                motions.queueAfter(idle, hop);
                motions.play(hit);
            }
            if (number % 10 == 5) hero.baseline().restore();
            if (number % 10 == 9) motions.cancelAll();
            hero.frame();
            hero.events().drain(listener);
        };
        Garbage.of(100, frame);
        assertThat(Garbage.onceCompiled(1000, frame)).isZero();
    }
}
