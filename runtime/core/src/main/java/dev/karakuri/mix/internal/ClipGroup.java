package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Voices that play together, and share each channel by their weights and their claims on it. Its arcs lead from what lies
 * beneath, while the voices fade in over that or out to it.
 */
final class ClipGroup extends RotationPaths {
    static final int MOST_VOICES = 32;

    final ShortList<PlayingClip> voices = new ShortList<>();

    private final MixerState mixer;

    ClipGroup(MixerState mixer) {
        this.mixer = mixer;
    }

    void clear() {
        voices.moveAllTo(mixer.spareVoices);
        forget();
    }

    /** The newest voice that is not leaving, and has a clip if one is given. */
    @Nullable
    PlayingClip find(@Nullable Clip clip) {
        for (int i = voices.size() - 1; i >= 0; i--) {
            PlayingClip voice = voices.get(i);
            if (!voice.leaving && (clip == null || voice.has(clip))) return voice;
        }
        return null;
    }

    boolean fades() {
        for (int i = 0; i < voices.size(); i++) {
            if (voices.get(i).fades()) return true;
        }
        return false;
    }

    double secondsToChange() {
        double seconds = Double.POSITIVE_INFINITY;
        for (int i = 0; i < voices.size(); i++)
            seconds = Math.min(seconds, voices.get(i).secondsToChange());
        return seconds;
    }

    /** Drops the voices that have faded out. Returns whether any other is due to begin. */
    boolean settle() {
        boolean due = false;
        for (int i = voices.size() - 1; i >= 0; i--) {
            PlayingClip voice = voices.get(i);
            if (voice.isGone()) mixer.spareVoices.add(voices.remove(i));
            else due |= !voice.begun && !voice.waits();
        }
        if (!fades()) forget();
        return due;
    }

    /**
     * Moves on by a time within which nothing begins or ends, and leaves its root motion in the tracker's {@code fade}.
     *
     * @return how much of the root motion beneath it shows through
     */
    float advance(double seconds, double moment, boolean heard) {
        RootTracker root = mixer.root();
        if (root == null) {
            for (int i = 0; i < voices.size(); i++) voices.get(i).advance(seconds, moment, heard);
            return 1;
        }
        float[] shares = root.shares;
        float through = findRootShares(root.motion, seconds / 2, shares);
        root.fade.clear();
        for (int i = 0; i < voices.size(); i++) {
            root.voice.clear();
            voices.get(i).advance(seconds, moment, heard);
            root.fade.mix(1, root.voice, shares[i]);
        }
        return through;
    }

    /** Works out for the root's channels what {@link #evaluate} does for all. Returns the share of what lies beneath. */
    private float findRootShares(CompiledRootMotion motion, double ahead, float[] shares) {
        float strongest = strongest(ahead);
        float total = 0;
        for (int i = 0; i < voices.size(); i++) {
            float kept = 1;
            float equals = 0;
            for (int j = 0; j < voices.size() && strongest > 0; j++) {
                float lead = voices.get(j).rootClaim(motion) - voices.get(i).rootClaim(motion);
                if (lead > 0) kept -= voices.get(j).presence(ahead) / strongest;
                if (lead == 0) equals += voices.get(j).presence(ahead) / strongest;
            }
            shares[i] = voices.get(i).presence(ahead) * Math.max(0, kept) / Math.max(1, equals);
            total += shares[i];
        }
        float through = 1;
        for (int i = 0; i < voices.size() && total > 0; i++) {
            shares[i] = shares[i] / total * cover(ahead);
            if (voices.get(i).rootClaim(motion) > 0) through -= shares[i];
        }
        return through;
    }

    private float strongest(double ahead) {
        float strongest = 0;
        for (int i = 0; i < voices.size(); i++)
            strongest = Math.max(strongest, voices.get(i).presence(ahead));
        return strongest;
    }

    /** How much of what lies beneath the voices hide together. */
    float cover(double ahead) {
        float sum = 0;
        for (int i = 0; i < voices.size(); i++) sum += voices.get(i).presence(ahead);
        return Math.min(1, sum);
    }

    /** Writes the whole pose. */
    void evaluate(float[] under, float[] dest, Workspace workspace, boolean remember) {
        Blending blending = mixer.blending;
        float cover = cover(0);
        if (cover == 0) {
            blending.copy(under, dest);
            return;
        }
        if (voices.size() == 1) voices.get(0).sample(under, dest, workspace);
        else if (voices.size() == 2) mixPair(voices.get(0), voices.get(1), under, dest, workspace);
        else mixVoices(under, dest, workspace);
        if (cover == 1) return;
        if (fades()) follow(blending, under, dest, remember);
        else blending.align(under, dest);
        blending.mix(under, dest, cover, dest);
    }

    /** Does what {@link #mixVoices} does for two, whose shares can take only three values. */
    static void mixPair(PlayingClip first, PlayingClip second, float[] under, float[] dest, Workspace workspace) {
        float ofFirst = first.presence(0), ofSecond = second.presence(0), strongest = Math.max(ofFirst, ofSecond);
        (ofFirst == 0 ? second : first).sample(under, dest, workspace);
        if (ofFirst == 0 || ofSecond == 0) return;
        Blending blending = first.mixer.blending;
        float[] sample = workspace.pose(Blending.VOICE, blending.size);
        int count = Math.max(blending.wholeChannels(), Math.max(first.extentOver(under), second.extentOver(under)));
        if (count < blending.size) second.clip.sampleStart(second.time(), count, sample);
        else second.sample(under, sample, workspace);
        blending.align(dest, sample);
        float secondYielding = ofSecond * (1 - ofFirst / strongest),
                firstYielding = ofFirst * (1 - ofSecond / strongest);
        blending.mix(
                dest,
                sample,
                first.claims(),
                second.claims(),
                secondYielding / (ofFirst + secondYielding),
                ofSecond / (ofFirst + ofSecond),
                ofSecond / (firstYielding + ofSecond),
                count);
    }

    /** Keeps a running mean, in which a voice's weight on a channel shrinks by that of each voice with a higher claim. */
    private void mixVoices(float[] under, float[] dest, Workspace workspace) {
        Blending blending = mixer.blending;
        int size = blending.size;
        float[] shares = workspace.pose(Blending.SHARES, size);
        float[] totals = workspace.pose(Blending.TOTALS, size);
        float[] sample = workspace.pose(Blending.VOICE, size);
        float strongest = strongest(0);
        boolean first = true;
        Arrays.fill(totals, 0, size, 0);
        for (int i = 0; i < voices.size(); i++) {
            PlayingClip voice = voices.get(i);
            float weight = voice.presence(0) / strongest;
            if (weight == 0) continue;
            Arrays.fill(shares, 0, size, weight);
            for (int j = 0; j < voices.size(); j++) {
                if (j != i)
                    Channels.giveWay(
                            shares,
                            voice.claims(),
                            voices.get(j).claims(),
                            weight * (voices.get(j).presence(0) / strongest),
                            size);
            }
            divideAmongEquals(voice, strongest, shares, workspace);
            Channels.share(shares, totals, size);
            voice.sample(under, first ? dest : sample, workspace);
            if (!first) {
                blending.align(dest, sample);
                blending.mix(dest, sample, shares, 1);
            }
            first = false;
        }
    }

    /** Voices of equal claim together weigh no more than one, or they would outweigh a higher claim that is fading. */
    private void divideAmongEquals(PlayingClip voice, float strongest, float[] shares, Workspace workspace) {
        int size = mixer.blending.size;
        float[] equals = workspace.pose(Blending.EQUALS, size);
        Arrays.fill(equals, 0, size, 0);
        for (int j = 0; j < voices.size(); j++)
            Channels.countEquals(
                    equals,
                    voice.claims(),
                    voices.get(j).claims(),
                    voices.get(j).presence(0) / strongest,
                    size);
        Channels.divideAmong(shares, equals, size);
    }

    void declare(StateVisitor state) {
        mixer.declareClips(voices, MOST_VOICES, state);
        declarePaths(state, mixer.blending);
    }
}
