package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.formats.AssetException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Saves each character in the middle of a clip, and restores it. The pose is left to the update that would follow. */
public class Rollback extends Suite {
    private final List<Character3D> characters = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load();
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            characters.add(scene.characterAt(Scene.phaseOf(i)));
            snapshots.add(new Snapshot());
        }
    }

    @Benchmark
    public List<Character3D> saveAndRestore() {
        for (int i = 0; i < characters.size(); i++) snapshots.get(i).save(characters.get(i));
        for (int i = 0; i < characters.size(); i++) snapshots.get(i).restore(characters.get(i));
        return characters;
    }
}
