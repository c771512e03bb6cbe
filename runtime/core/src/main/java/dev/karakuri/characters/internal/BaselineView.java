package dev.karakuri.characters.internal;

import dev.karakuri.characters.Baseline;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.internal.PartsView;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView2D;

/** A baseline, which is one of a character's poses and a facing. */
public final class BaselineView implements Baseline {
    private final CharacterState2D character;
    private final Pose2D pose;
    private final Parts parts;

    BaselineView(CharacterState2D character) {
        this.character = character;
        pose = new PoseView2D(character.rig, character.poses, PoseLevel.BASELINE);
        parts = new PartsView(character.rig, character.poses, PoseLevel.BASELINE);
    }

    @Override
    public Pose2D pose() {
        return pose;
    }

    @Override
    public Parts parts() {
        return parts;
    }

    @Override
    public void capture() {
        float[] base = character.poses.base();
        System.arraycopy(base, 0, character.poses.editBaseline(), 0, base.length);
        character.baselineMirrored = character.placement.mirrored();
    }

    @Override
    public void restore() {
        character.motions.restoreBaseFrom(0);
        character.placement.setMirrored(character.baselineMirrored);
    }

    @Override
    public void restoreExceptAngles() {
        character.motions.restoreBaseFrom(character.rig.anglesEnd());
    }
}
