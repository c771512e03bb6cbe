package dev.karakuri.characters.internal;

import dev.karakuri.characters.Baseline;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.internal.FlatPartsView;
import dev.karakuri.pose.internal.FlatPose2D;
import dev.karakuri.pose.internal.PoseLevel;

/** A baseline, which is one of a character's poses and a facing. */
public final class FlatBaseline implements Baseline {
    private final FlatCharacter2D character;
    private final Pose2D pose;
    private final Parts parts;

    FlatBaseline(FlatCharacter2D character) {
        this.character = character;
        pose = new FlatPose2D(character.rig, character.poses, PoseLevel.BASELINE);
        parts = new FlatPartsView(character.rig, character.poses, PoseLevel.BASELINE);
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
        character.poses.restoreFrom(0);
        character.placement.setMirrored(character.baselineMirrored);
    }

    @Override
    public void restoreExceptAngles() {
        character.poses.restoreFrom(character.rig.anglesEnd());
    }
}
