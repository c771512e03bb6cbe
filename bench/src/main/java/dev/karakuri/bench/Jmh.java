package dev.karakuri.bench;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH measure rows. Its log goes to standard error. */
final class Jmh {
    private Jmh() {}

    static Collection<RunResult> run(List<Row> rows, Options common) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(common);
        Map<String, Set<String>> parameters = new LinkedHashMap<>();
        for (Row row : rows) {
            options.include(row.pattern());
            String[] values = row.benchmark().split(":", -1);
            List<String> names = parameterNames(row);
            for (int i = 0; i < names.size(); i++)
                parameters
                        .computeIfAbsent(names.get(i), name -> new LinkedHashSet<>())
                        .add(values[i + 1]);
        }
        parameters.forEach((name, values) -> options.param(name, values.toArray(String[]::new)));
        return new Runner(options.build(), OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL))
                .run();
    }

    private static List<String> parameterNames(Row row) {
        String suite = Jmh.class.getPackageName() + "." + row.benchmark().replaceFirst("\\..*", "");
        try {
            return Stream.of(Class.forName(suite).getFields())
                    .filter(field -> field.isAnnotationPresent(Param.class))
                    .map(Field::getName)
                    .sorted()
                    .toList();
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException("\"" + row.label() + "\" names no suite", missing);
        }
    }
}
