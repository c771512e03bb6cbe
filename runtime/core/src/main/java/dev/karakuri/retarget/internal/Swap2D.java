package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Exchanges the sides of a 2D rig's tracks. What a channel is off its rest becomes what its partner is off its own, so keys keep their
 * times and their curves. Immutable.
 */
public final class Swap2D {
    /** A factor that is this near to a whole number is that number, so that rounding in the rest pose adds no tracks. */
    private static final double ROUNDING = 1e-5;

    private final CompiledRig2D rig;
    private final Partners partners;
    private final boolean reflects;
    private final OppositeAxes2D axes;

    private record Channel(Property property, int owner) {}

    /** What one channel adds to another. */
    private record Share(Property property, double factor) {}

    public Swap2D(Rig2D rig, Partners partners, boolean reflects) {
        this.rig = (CompiledRig2D) rig;
        this.partners = partners;
        this.reflects = reflects;
        axes = new OppositeAxes2D(this.rig, partners.indices(), reflects);
    }

    /** Adds an animation's tracks, with their sides exchanged. */
    public void addTracks(Animation animation, Animation.Builder dest) {
        Map<Channel, TrackSum> sums = new LinkedHashMap<>();
        for (Track track : animation.tracks()) {
            Names names = rig.names(track.property().owner());
            int from = names.find(track.target()), to = names.find(partners.targetOf(track));
            List<Share> shares = has(track.property(), from) && has(track.property(), to)
                    ? shares(track.property(), from, to)
                    : List.of();
            if (shares.isEmpty())
                dest.track(
                        track.property() == Property.PICTURE && to != Rig.NONE
                                ? pictures(track, from, to)
                                : partners.handOver(track));
            for (Share share : shares) {
                double factor = Math.abs(share.factor - Math.rint(share.factor)) < ROUNDING
                        ? Math.rint(share.factor)
                        : share.factor;
                if (factor == 0) continue;
                sums.computeIfAbsent(new Channel(share.property, to), channel -> new TrackSum(neutral(channel, from)))
                        .add(track, rest(track.property(), from), factor);
            }
        }
        sums.forEach((channel, sum) ->
                dest.track(sum.build(rig.names(channel.property.owner()).get(channel.owner), channel.property)));
    }

    private boolean has(Property property, int owner) {
        return owner != Rig.NONE && rig.layout.channels(property, owner).length > 0;
    }

    private double rest(Property property, int owner) {
        return rig.rest()[rig.layout.channels(property, owner)[0]];
    }

    /** The value that a channel takes while its partner is at rest. */
    private double neutral(Channel channel, int partner) {
        if (channel.property == Property.ANGLE) return rest(Property.ANGLE, channel.owner) + axes.offset(channel.owner);
        // Seen from the side, one foot's target goes just where the other's was, however far apart they rest.
        boolean goesThere = !reflects
                && (channel.property == Property.X || channel.property == Property.Y)
                && rig.parent(partner) == rig.parent(channel.owner)
                && isTarget(partner)
                && isTarget(channel.owner);
        return rest(channel.property, goesThere ? partner : channel.owner);
    }

    private boolean isTarget(int joint) {
        return rig.constraints().stream()
                .anyMatch(each -> rig.jointNames().get(joint).equals(each.target()));
    }

    /** Says where a channel's changes go in its partner. For one that is handed over as it is, there is nothing. */
    private List<Share> shares(Property property, int from, int to) {
        double across = reflects ? -1 : 1;
        return switch (property) {
            case X, Y -> position(property == Property.X ? 0 : 1, from, to);
            case ANGLE -> List.of(new Share(property, axes.sense(to)));
            case SHEAR_X, SHEAR_Y ->
                List.of(new Share(along(property, Property.SHEAR_X, Property.SHEAR_Y, from, to), axes.sense(to)));
            case SCALE_X, SCALE_Y -> {
                Property scale = along(property, Property.SCALE_X, Property.SCALE_Y, from, to);
                double own = rest(property, from), other = rest(scale, to);
                yield List.of(new Share(scale, own == 0 || other == 0 ? 1 : other / own));
            }
            case WIDTH, PIVOT_X -> box(property, Property.PIVOT_X, isReversed(0, from, to));
            case HEIGHT, PIVOT_Y -> box(property, Property.PIVOT_Y, isReversed(1, from, to));
            case HITBOX_WIDTH, HITBOX_PIVOT_X -> box(property, Property.HITBOX_PIVOT_X, reflects);
            case HITBOX_ANGLE, WIND -> List.of(new Share(property, across));
            case FLIP, BEND -> List.of(new Share(property, rest(property, from) == rest(property, to) ? 1 : -1));
            case DEPTH -> reflects ? List.of() : List.of(new Share(property, 1));
            default -> List.of();
        };
    }

    private List<Share> position(int axis, int from, int to) {
        Vector2d moved = axes.between(rig.parent(from), rig.parent(to))
                .getColumn(axis, new Vector2d())
                .mul(pinning(from).get(axis))
                .mul(pinning(to));
        return List.of(new Share(Property.X, moved.x), new Share(Property.Y, moved.y));
    }

    /** Which way a joint's x and y run in its parent's axes: a pinned one's run as the picture does. */
    private Vector2d pinning(int joint) {
        int part = rig.pins[joint];
        return part == Rig.NONE ? new Vector2d(1, 1) : new Vector2d(rig.parts.side(rig.rest(), part), rig.down);
    }

    /** Finds which of a partner's two properties acts along the same line as one of a joint's own. */
    private Property along(Property property, Property x, Property y, int from, int to) {
        Matrix2d between = axes.between(from, to);
        boolean crossed = Math.abs(between.m01 * between.m10) > Math.abs(between.m00 * between.m11) + ROUNDING;
        return crossed == (property == x) ? y : x;
    }

    /** Tells whether one part's picture runs against another's along an axis. */
    private boolean isReversed(int axis, int from, int to) {
        Part one = rig.parts().get(from), other = rig.parts().get(to);
        boolean opposed =
                axes.between(rig.joint(one.joint()), rig.joint(other.joint())).get(axis, axis) < 0;
        return opposed != (axis == 0 && one.flipped() != other.flipped());
    }

    /** In a reversed box the pivot is measured from the other edge, so it moves with the size too. */
    private static List<Share> box(Property property, Property pivot, boolean reversed) {
        if (property == pivot) return List.of(new Share(pivot, reversed ? -1 : 1));
        return List.of(new Share(property, 1), new Share(pivot, reversed ? 1 : 0));
    }

    private Track pictures(Track track, int from, int to) {
        Part part = rig.parts().get(from), partner = rig.parts().get(to);
        Track.Builder shown = Track.of(partner.name(), Property.PICTURE);
        for (int key = 0; key < track.keyCount(); key++) {
            String picture = track.picture(key);
            shown.show(track.time(key), picture == null ? null : counterpart(picture, part, partner));
        }
        return shown.build();
    }

    private @Nullable String counterpart(String picture, Part part, Part partner) {
        String opposite = SidedNames.opposite(picture);
        // A face that looks left does so still, unless it is reflected.
        if (partner.pictures().containsKey(opposite)
                && (reflects || !partner.pictures().containsKey(picture))) return opposite;
        return partner.pictures().containsKey(picture) || !picture.equals(part.showing()) ? picture : partner.showing();
    }
}
