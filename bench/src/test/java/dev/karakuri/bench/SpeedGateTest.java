package dev.karakuri.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.runner.RunnerException;

class SpeedGateTest {
    private static final Row PEER = new Row("peer", "the peer", 1, List.of());
    private static final Row OURS = new Row("ours", "one clip", 1, List.of("peer"));

    private final SpeedGate gate = new SpeedGate(Map.of("one clip", 20.0), List.of(PEER, OURS));

    private static Map<String, Double> nanos(double peer, double ours) {
        return Map.of("peer", peer, "ours", ours);
    }

    @Test
    void halfOfTheStatedSpeedPassesAndLessFails() throws RunnerException {
        assertThat(gate.slowRows(nanos(100, 10), rows -> nanos(100, 10))).isEmpty();
        assertThat(gate.slowRows(nanos(100, 11), rows -> nanos(100, 11))).containsExactly(OURS);
    }

    @Test
    void aRowThatWasDisturbedOncePasses() throws RunnerException {
        assertThat(gate.slowRows(nanos(100, 50), rows -> nanos(100, 5))).isEmpty();
    }

    @Test
    void aPeerThatIsDisturbedInARetryHidesNoSlowdown() throws RunnerException {
        assertThat(gate.slowRows(nanos(100, 20), rows -> nanos(900, 20))).containsExactly(OURS);
    }

    @Test
    void aGateThatWouldHoldNoRowIsRefused() {
        assertThatThrownBy(() -> new SpeedGate(Map.of("renamed", 20.0), List.of(PEER, OURS)))
                .hasMessageContaining("no row");
    }

    @Test
    void eachJdkHasItsOwnColumn() {
        List<String> page = List.of(
                "| work | JDK 25 | speed | JDK 17 | speed |",
                "|---|--:|--:|--:|--:|",
                "| the peer | 300 ± 9 |  | 310 ± 9 |  |",
                "| one clip | 15 ± 2 | 20.5× | 31 ± 3 | 10.0× |");
        assertThat(StatedSpeeds.read(page, 25)).isEqualTo(Map.of("one clip", 20.5));
        assertThat(StatedSpeeds.read(page, 17)).isEqualTo(Map.of("one clip", 10.0));
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void theManualStatesASpeedForEveryRowOfOursButTheGameScene(int jdk) throws IOException {
        Map<String, Double> stated = StatedSpeeds.read(Files.readAllLines(Path.of("../docs/performance.md")), jdk);
        assertThat(Row.all())
                .filteredOn(row -> row.isOurs() && !row.benchmark().startsWith("Game."))
                .extracting(Row::label)
                .isNotEmpty()
                .isSubsetOf(stated.keySet());
    }
}
