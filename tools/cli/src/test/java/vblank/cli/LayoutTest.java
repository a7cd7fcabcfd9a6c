package vblank.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Screen;

/** Holds the code to the layout in docs/architecture.md. */
class LayoutTest {
    private static final JavaClasses CODE = compiled("classes", "console", "games", "tools/cli");

    private static JavaClasses compiled(String kind, String... folders) {
        List<Path> found = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> below =
                    Files.find(Path.of("../..", folder), 3, (path, file) -> path.endsWith("target/" + kind))) {
                below.forEach(found::add);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new ClassFileImporter().importPaths(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            api             | api
            kit             | api
            machine         | api kit
            cartridge       | api kit machine
            host            | api kit machine cartridge
            harness         | api kit machine cartridge host
            course          | api kit machine cartridge host harness
            project         | api kit machine cartridge host
            net             | api kit machine cartridge host
            net.protocol    | api kit machine cartridge host
            desktop         | api kit machine cartridge host course project net
            studio          | api kit machine cartridge host course project desktop
            parts           | api kit
            games           | api kit parts
            desktop.ui      | api kit machine cartridge host
            desktop.screen  | api kit machine cartridge host desktop.ui
            desktop.keys    | api kit machine cartridge host desktop.ui desktop.screen
            desktop.why     | api kit machine cartridge host desktop.ui desktop.screen
            desktop.lab     | api kit machine cartridge host desktop.ui desktop.screen desktop.why
            desktop.compare | api kit machine cartridge host desktop.ui desktop.screen desktop.keys
            desktop.lessons | api kit machine cartridge host course project.start desktop.ui desktop.screen desktop.keys desktop.lab desktop.compare
            """)
    void dependenciesPointOneWay(String part, String below) {
        onlyUses(CODE, part, below);
    }

    @Test
    void theTestsOfAGameAddOnlyTheHarness() {
        onlyUses(compiled("test-classes", "games"), "games", "api kit parts harness");
    }

    private static void onlyUses(JavaClasses code, String part, String below) {
        String[] allowed = Stream.of((part + " " + below).split(" "))
                .map(name -> "vblank." + name + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("vblank." + part + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("vblank..").and(not(resideInAnyPackage(allowed))))
                .check(code);
    }

    @Test
    void theWindowOfAShippedGameNeedsNoCourse() {
        noClasses()
                .that()
                .resideInAPackage("vblank.desktop..")
                .and()
                .resideOutsideOfPackage("vblank.desktop.lessons")
                .and()
                .doNotHaveSimpleName("CourseMenu")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("vblank.course..", "vblank.desktop.lessons")
                .check(CODE);
    }

    @Test
    void theWindowOfAGameForOnePlayerNeedsNoNetplay() {
        noClasses()
                .that()
                .resideInAPackage("vblank.desktop..")
                .and()
                .resideOutsideOfPackage("vblank.desktop.friends")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("vblank.net..")
                .check(CODE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("vblank.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theMachineKnowsNoHost() {
        noClasses()
                .that()
                .resideInAnyPackage("vblank.machine..", "vblank.api..", "vblank.kit..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.awt..", "javax..", "java.nio.file..", "java.net..", "java.lang.reflect..")
                        .or(belongToAnyOf(File.class, FileInputStream.class, FileOutputStream.class)))
                .check(CODE);
    }

    @Test
    void theMachinesThreadsAndWallClockAreInOnePackage() {
        noClasses()
                .that()
                .resideInAPackage("vblank.machine..")
                .and()
                .resideOutsideOfPackage("vblank.machine.threads")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("vblank.machine.threads", "java.util.concurrent.locks", "java.time..")
                                .or(belongToAnyOf(Thread.class)))
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "io.netty.., vblank.net.sockets",
        "org.objectweb.asm.., vblank.cartridge.rewrite",
        "javax.swing.., vblank.desktop.. vblank.studio.."
    })
    void aLibraryStaysInItsPackage(String library, String homes) {
        noClasses()
                .that()
                .resideOutsideOfPackages(homes.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeletonpatrol", "slapring", "skirmish"})
    void theRulesOfAGameNeverTouchTheScreen(String game) {
        classes()
                .that()
                .resideInAPackage("vblank.games." + game + ".rules..")
                .should()
                .onlyDependOnClassesThat(not(resideInAPackage("..view..").or(belongToAnyOf(Screen.class))))
                .check(CODE);
    }

    @Test
    void noTwoInternalClassesShareAName() {
        Map<String, List<String>> byName = CODE.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(not(resideInAnyPackage(
                        "vblank.api", "vblank.kit", "vblank.parts", "vblank.harness", "vblank.games..")))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName, Collectors.mapping(JavaClass::getName, Collectors.toList())));
        byName.remove("package-info");
        byName.values().removeIf(names -> names.size() == 1);
        assertEquals(Map.of(), byName);
    }
}
