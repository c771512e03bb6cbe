package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.EventWindow;
import dev.karakuri.clip.Marker;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Look3D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The file beside a model. */
class SidecarTest {
    private static final Path HERO = Path.of("../examples/samples/assets/hero");

    @TempDir
    Path folder;

    private Path beside(String members) throws IOException {
        Files.copy(HERO.resolve("hero.glb"), folder.resolve("hero.glb"));
        return Files.writeString(
                folder.resolve("hero.karakuri.json"),
                ("{'karakuri': 2, 'model': 'hero.glb', " + members + "}").replace('\'', '"'));
    }

    @Test
    void theHeroMovesJumpsAndComesBack() throws IOException {
        Asset asset = Assets.read(HERO.resolve("hero.karakuri.json"));
        BoundMachine moves = asset.machine("moves");
        AnimatedCharacter hero = asset.newCharacter();
        hero.mixer().run(moves);
        hero.parameters().set(moves.number("speed"), 1);
        hero.update(1);
        assertThat(hero.mixer().state()).isSameAs(moves.state("move"));
        hero.parameters().fire(moves.trigger("jump"));
        hero.update(0.5);
        assertThat(hero.mixer().isWindowOpen("airborne")).isTrue();
        hero.update(1);
        assertThat(hero.mixer().state()).isSameAs(moves.state("move"));
        assertThat(asset.animation("walk").markers()).extracting(Marker::name).containsExactly("foot.R", "foot.L");
        assertThat(asset.warnings()).isEmpty();
        assertThat(OwnFormatTest.SCHEMA.validate(
                        Files.readString(HERO.resolve("hero.karakuri.json")), com.networknt.schema.InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void itAddsToTheModelAndKeepsItsMeshes() throws IOException {
        Asset3D asset = Assets.reader().meshes(true).read3D(beside("""
                'constraints': [{'kind': 'aim3d', 'name': 'look', 'joints': ['head']}],
                'clips': {'wave': {'events': [{'time': 0.1, 'name': 'hello'}], 'windows': [{'from': 0.2, 'to': 0.803, 'name': 'up'}]}},
                'masks': {'arm': {'below': {'shoulder.L': 0.5}, 'joints': {'hand.L': 1}, 'inModelSpace': true}}"""));
        assertThat(asset.rig().constraints()).hasSize(1);
        assertThat(asset.meshes()).isNotEmpty();
        assertThat(asset.animation("wave").event(0).name()).isEqualTo("hello");
        assertThat(asset.animation("wave").windows())
                .extracting(EventWindow::to)
                .containsExactly((double) 0.8f);
        assertThat(Stream.of("chest", "forearm.L", "hand.L", "thumb1.L")
                        .map(joint -> asset.mask("arm").weight(asset.rig().joint(joint))))
                .containsExactly(0f, 0.5f, 1f, 0.5f);
        assertThat(asset.mask("arm").isInModelSpace()).isTrue();
    }

    @Test
    void itAddsALookAndAChainWhichAreSavedWithTheModel() throws IOException {
        Asset asset = Assets.read(beside("""
                'constraints': [
                  {'kind': 'look3d', 'name': 'look', 'joints': ['chest', 'head'], 'limits': [20, 50], 'speedLimit': 90},
                  {'kind': 'chainIk', 'name': 'reach', 'joints': ['shoulder.L', 'forearm.L'], 'tip': [0.2, 0, 0.1],
                   'limits': {'shoulder.L': {'cone': 30}, 'forearm.L': {'hinge': [0, 140], 'axis': [0, -1, 0]}}}]"""));
        Path whole = folder.resolve("whole.karakuri.json");
        Assets.write(asset, whole);
        assertThat(Assets.read(whole).rig().constraints())
                .containsExactly(
                        Look3D.of("look", "chest", "head").limits(20, 50).speedLimit(90),
                        ChainIk.of("reach", "shoulder.L", "forearm.L")
                                .tip(0.2f, 0, 0.1f)
                                .limit("shoulder.L", JointLimit.cone(30))
                                .limit("forearm.L", JointLimit.hinge(0, -1, 0, 0, 140)));
        assertThat(OwnFormatTest.SCHEMA.validate(Files.readString(whole), com.networknt.schema.InputFormat.JSON))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'haed': {'cone': 9}                  | haed
            'head': {'cone': 200}                | 0 to 180
            'head': {'hinge': [9, 0]}            | must rise
            'head': {'hinge': [9]}               | hinge
            'head': {'hinge': [0, 9], 'cone': 9} | either
            'head': {}                           | either
            """)
    void aWrongLimitIsRefusedWithItsPlace(String limit, String cause) throws IOException {
        Path file = beside(
                "'constraints': [{'kind': 'chainIk', 'name': 'c', 'joints': ['head'], 'limits': {" + limit + "}}]");
        assertThatThrownBy(() -> Assets.read(file))
                .hasMessageContainingAll(file.toString(), "constraints[0].limits.h", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'clips': {'wakl': {}}                                              | clips.wakl                 | walk
            'clips': {'walk': {'events': [{'time': 3, 'name': 'late'}]}}       | clips.walk.events[0].time  | after the clip's end
            'constraints': [{'kind': 'hit3d', 'name': 'h', 'joints': ['head']}] | constraints[0].radius     | number
            'feet': ['foot.X']                                                 | feet[0]                    | foot.X
            'masks': {'top': {'below': 'spien'}}                               | masks.top.below            | spine
            'spaces': {'gait': [{'clip': 'jog'}]}                              | spaces.gait[0].clip        | jog
            'machines': {'m': {'states': {'a': {'clip': 'idel'}}}}             | machines.m.states.a.clip   | idle
            'machines': {'m': {'states': {'a': {'space': 'gait', 'x': 'v'}}}}  | machines.m.states.a.space  | gait
            'machines': {'m': {'states': {'a': {'machine': 'm'}}}}             | machines.m                 | runs itself
            """)
    void aWrongNameIsRefusedWithItsPlace(String members, String place, String cause) throws IOException {
        Path file = beside(members);
        assertThatThrownBy(() -> Assets.read(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(file.toString(), place, cause);
    }

    @Test
    void itGivesTheModelHitShapes() throws IOException {
        Asset asset = Assets.read(beside("""
                'constraints': [{'kind': 'hit3d', 'name': 'skull', 'joints': ['head'], 'from': [0, 1, 0], 'radius': 0.2},
                    {'kind': 'hit3d', 'name': 'blade', 'joints': ['hand.L'], 'to': [0, 0, 1.5], 'radius': 0.01, 'window': 'cut'}]"""));
        HitShape3D blade = HitShape3D.capsule("blade", "hand.L", new Vector3f(), new Vector3f(0, 0, 1.5f), 0.01f);
        assertThat(asset.rig().constraints())
                .containsExactly(HitShape3D.sphere("skull", "head", new Vector3f(0, 1, 0), 0.2f), blade.window("cut"))
                .doesNotContain(blade);
        assertThat(asset.warnings()).isEmpty();
    }

    @Test
    void aStateThatNothingReachesIsAWarning() throws IOException {
        assertThat(Assets.read(beside("'machines': {'m': {'states': {'a': {'clip': 'idle'}, 'b': {}}}}"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("nothing leads to the state \"b\"");
    }

    @Test
    void aNamedStartSurvivesAToolThatSortsKeys() throws IOException {
        Asset asset =
                Assets.read(beside("'machines': {'m': {'start': 'b', 'states': {'a': {}, 'b': {'clip': 'idle'}}}}"));
        assertThat(asset.machine("m").stateMachine().states().keySet()).containsExactly("b", "a");
    }

    @Test
    void aFileCannotBeItsOwnModel() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "{\"karakuri\": 2, \"model\": \"a.json\"}");
        assertThatThrownBy(() -> Assets.read(file)).hasMessageContaining("cannot refer to a model itself");
    }

    @Test
    void savingNeverReplacesItWithACopyOfTheModel() throws IOException {
        Path file = beside("'feet': []");
        String text = Files.readString(file);
        assertThatThrownBy(() -> Assets.write(Assets.read(file), file)).hasMessageContaining("choose another name");
        assertThat(file).hasContent(text);
    }

    @Test
    void eventsInAGltfAnimationsExtrasAreReadAndOddOnesSkipped() throws IOException {
        Asset asset = Assets.read(Files.writeString(folder.resolve("a.gltf"), """
                {"asset": {"version": "2.0"}, "nodes": [{}], "animations": [{"name": "a", "channels": [], "samplers": [],
                 "extras": {"events": [{"time": 0, "name": "step", "text": "left"}, 7, {"time": 9, "name": "late"}]}}]}"""));
        assertThat(asset.animation("a").eventCount()).isOne();
        assertThat(asset.animation("a").event(0).text()).isEqualTo("left");
        assertThat(asset.warnings()).hasSize(2);
    }

    @Test
    void aValueOfTheWrongTypeInAGltfEventIsSkippedWithAWarning() throws IOException {
        Asset asset = Assets.read(Files.writeString(folder.resolve("a.gltf"), """
                {"asset": {"version": "2.0"}, "nodes": [{}], "animations": [{"name": "a", "channels": [], "samplers": [],
                 "extras": {"events": [{"time": 0, "name": "hit", "integer": 1.5, "number": "2", "text": 3}]}}]}"""));
        assertThat(asset.animation("a").event(0)).isEqualTo(Event.named("hit"));
        assertThat(asset.warnings()).hasSize(3).allMatch(warning -> warning.contains("events[0]."));
    }
}
