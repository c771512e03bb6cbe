package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.samples.Humanoid;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;

/** The 3D asset and the clips that every side animates. Forks learn of it through system properties. */
record Scene(String title, Asset3D asset, List<Clip> clips) {
    static final int CHARACTERS = 1000;
    static final int MATRIX = 16;
    static final String FILE = "bench.file";
    static final String CLIP = "bench.clip";

    /** How far a peer's joint may lie from ours, as a share of the rig's size. */
    static final float AGREEMENT = 0.01f;

    /** libGDX lerps rotations up to 52° apart and does not normalise them, which shrinks a blend's limbs by up to 5%. */
    static final float AGREEMENT_OF_GDX_BLEND = 0.05f;

    static final String GIVEN = "given";
    static final String SAMPLE = "sample";

    /** The file that was given, if any, and the sample. L is measured on the first. */
    static List<String> names() {
        return System.getProperty(FILE) == null ? List.of(SAMPLE) : List.of(GIVEN, SAMPLE);
    }

    static Scene load() throws AssetException {
        return load(names().get(0));
    }

    static Scene load(String name) throws AssetException {
        Path file = name.equals(GIVEN) ? Path.of(System.getProperty(FILE)) : null;
        Asset3D asset = file == null ? Humanoid.create() : Assets.read3D(file);
        if (asset.clips().isEmpty()) throw new IllegalArgumentException(file + " has no clips");
        boolean chosen = name.equals(names().get(0));
        return new Scene(
                file == null ? name : String.valueOf(file.getFileName()),
                asset,
                List.of(clip(asset, 0, chosen), clip(asset, 1, chosen)));
    }

    private static Clip clip(Asset3D asset, int index, boolean chosen) {
        String name = chosen ? System.getProperty(CLIP + index) : null;
        return name == null ? asset.clips().get(index % asset.clips().size()) : asset.clip(name);
    }

    Rig3D rig() {
        return asset.rig();
    }

    Clip clip() {
        return clips.get(0);
    }

    float[] newOutput() {
        return new float[CHARACTERS * rig().jointCount() * MATRIX];
    }

    /** Where in its cycle a character starts. Neighbours are far apart, so that no side gains from their order. */
    static float phaseOf(int character) {
        return (float) (character * 0.6180339887 % 1);
    }

    /** Our character, playing the first clip, at a time. */
    Character3D characterAt(double time) {
        Character3D character = asset.newCharacter();
        character.mixer().play(Playback.of(clip()).looping());
        character.update(time);
        return character;
    }

    /** Our character, with both clips in equal shares, at one phase. */
    Character3D blendedAt(double phase) {
        Character3D character = asset.newCharacter();
        for (Clip clip : clips) {
            character.mixer().blend(Playback.of(clip).looping());
            character.mixer().seek(clip, phase * clip.duration());
        }
        return character;
    }

    /**
     * Our character with an even mix of both clips on every channel, which is what the peers compute. {@code blend} does more:
     * it lets a clip that moves a channel beat one that only holds it.
     */
    Character3D evenMixAt(double firstTime, double secondTime) {
        Character3D character = characterAt(firstTime);
        Layer second = character.mixer().addLayer();
        second.setWeight(0.5f);
        second.play(Playback.of(clips.get(1)));
        second.seek(clips.get(1), secondTime);
        character.update(0);
        return character;
    }

    /** Fails unless a peer's matrices for one character put every joint where ours is. */
    void checkAgrees(String peer, Character3D ours, float[] output, int character, float agreement) {
        int joints = rig().jointCount();
        Vector3f root = ours.worldPosition(0, new Vector3f());
        float size = 0;
        float worst = 0;
        for (int joint = 0; joint < joints; joint++) {
            int origin = (character * joints + joint + 1) * MATRIX - 4;
            Vector3f position = ours.worldPosition(joint, new Vector3f());
            size = Math.max(size, position.distance(root));
            worst = Math.max(worst, position.distance(output[origin], output[origin + 1], output[origin + 2]));
        }
        if (!(worst <= agreement * size)) {
            throw new IllegalStateException(peer + " puts a joint " + worst + " away from ours, on a rig of size "
                    + size + ", so it is not doing the same work; the peers play linear keys only");
        }
    }
}
