package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;

/** Finds the scales that the layers show on the joints above a root, which its travel is multiplied by. One thread's scratch. */
final class RootScales {
    private float[] shown = {}, sample = {};

    /** Returns them, each in its channel, as they were halfway through the last move. */
    float[] find(MixerState mixer, CompiledRootMotion motion) {
        float[] base = mixer.poses.base();
        if (shown.length < base.length) {
            shown = new float[base.length];
            sample = new float[base.length];
        }
        for (int channel : motion.scalesAbove) shown[channel] = base[channel];
        for (int index = 0; index < mixer.layerCount(); index++) {
            LayerState layer = mixer.at(index);
            for (Crossfade fade = layer.stack.fades; fade != null; fade = fade.next) {
                for (PlayingClip each = fade.clips; each != null; each = each.next)
                    mixIn(each, fade.meanWeight * each.meanPresence, layer, motion);
            }
        }
        return shown;
    }

    private void mixIn(PlayingClip playing, float weight, LayerState layer, CompiledRootMotion motion) {
        double position = playing.laps == 0 ? (playing.movedFrom + playing.movedTo) / 2 : playing.movedTo;
        float total = 0;
        for (int i = 0; i < playing.clipCount() && weight > 0; i++) {
            CompiledClip clip = playing.clip(i);
            total += playing.weightOf(i);
            if (playing.weightOf(i) == 0) continue;
            clip.sample(playing.timeOf(playing.timeline(i), position), motion.scalesAbove, sample);
            for (int channel : motion.scalesAbove) {
                float share = weight * layer.weightAt(motion.rig.layout.jointOf(channel)),
                        rest = motion.rig.rest()[channel];
                if (clip.claims[channel] == 0) continue;
                if (!layer.additive)
                    shown[channel] += (sample[channel] - shown[channel]) * share * playing.weightOf(i) / total;
                else if (rest != 0) shown[channel] *= 1 + (sample[channel] / rest - 1) * share * playing.weightOf(i);
            }
        }
    }
}
