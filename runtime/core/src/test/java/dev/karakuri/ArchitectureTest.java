package dev.karakuri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use those of the levels below it, and none beside or above it. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("internal"),
            List.of("math"),
            List.of("kernels"),
            List.of("rig"),
            List.of("clip", "pose"),
            List.of("event"),
            List.of("mix", "motion", "constraint"),
            List.of("characters"),
            List.of("crowd", "draw", "mesh", "retarget", "walk"));

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.karakuri");

    private static String areaOf(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[2];
    }

    private static int levelOf(JavaClass type) {
        return IntStream.range(0, LEVELS.size())
                .filter(level -> LEVELS.get(level).contains(areaOf(type)))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith("dev.karakuri")
                && type.getPackageName().endsWith(".internal");
    }

    @Test
    void packagesDependOneWay() {
        assertThat(CORE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .isNotEmpty()
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("dev.karakuri"))
                .filteredOn(use -> !areaOf(use.getOriginClass()).equals(areaOf(use.getTargetClass())))
                .allMatch(use -> levelOf(use.getTargetClass()) < levelOf(use.getOriginClass()));
    }

    @Test
    void noExportedSignatureShowsAnUnexportedType() {
        assertThat(CORE.stream()
                        .filter(type -> !isInternal(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> !Collections.disjoint(
                                member.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED))))
                .isNotEmpty()
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal));
    }

    @Test
    void noArithmeticDependsOnTheJvm() {
        Set<String> unsure = Set.of(
                "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "pow", "exp", "log", "cbrt", "hypot", "fma");
        assertThat(CORE.stream()
                        .flatMap(type -> type.getCodeUnits().stream())
                        .map(JavaCodeUnit::getMethodCallsFromSelf)
                        .flatMap(Set::stream))
                .isNotEmpty()
                .noneMatch(call ->
                        call.getTargetOwner().getSimpleName().equals("Math") && unsure.contains(call.getName()));
    }

    @Test
    void coreDoesNoInputOrOutputAndNeedsNoDisplay() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "java.awt..")
                .check(CORE);
    }
}
