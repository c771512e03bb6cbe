package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MadeUpNamesTest {
    @TempDir
    Path folder;

    private Asset3D read(String name, String text) throws IOException {
        return Assets.read3D(Files.writeString(folder.resolve(name), text));
    }

    @Test
    void nodesAndClipsKeepTheNamesThatAGltfGives() throws IOException {
        Asset3D model = read("a.gltf", """
                {"asset": {"version": "2.0"}, "animations": [{}, {"name": "animation0"}],
                 "nodes": [{}, {"name": "node0"}, {"name": "arm"}, {"name": "arm"}, {"name": "arm#3"}]}""");
        assertThat(model.rig().jointNames()).containsExactly("node0#0", "node0", "arm", "arm#3#3", "arm#3");
        assertThat(model.clips()).extracting(Clip::name).containsExactly("animation0#0", "animation0");
    }

    @Test
    void springsKeepTheNamesThatAVrmGives() throws IOException {
        Asset3D model = read("a.gltf", """
                {"asset": {"version": "2.0"},
                 "nodes": [{"children": [1]}, {"translation": [0, 1, 0]}, {"children": [3]}, {"translation": [0, 1, 0]}],
                 "extensions": {"VRMC_springBone": {"specVersion": "1.0", "springs": [{"joints": [{"node": 0}, {"node": 1}]},
                  {"name": "spring0", "joints": [{"node": 2}, {"node": 3}]}]}}}""");
        assertThat(model.rig().constraints()).extracting(each -> each.name()).containsExactly("spring0#0", "spring0");
    }

    @Test
    void anEndSiteDoesNotTakeTheNameOfALaterJoint() throws IOException {
        Asset3D capture = read("a.bvh", """
                HIERARCHY
                ROOT hip
                { OFFSET 0 0 0 CHANNELS 1 Xrotation
                  End Site { OFFSET 0 1 0 }
                  JOINT hip_end
                  { OFFSET 0 2 0 }
                }
                MOTION
                Frames: 1
                Frame Time: 0.1
                0
                """);
        assertThat(capture.rig().jointNames()).containsExactly("hip", "hip_end#1", "hip_end");
    }
}
