package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import vblank.harness.Report;
import vblank.harness.TestConsole;

class ApiSheetIT {
    private static final Set<String> EVERY_TYPE_HAS = Set.of("equals", "hashCode", "toString", "values", "valueOf");

    /** What is public only so that loaders can make it and the chips can read it. */
    private static final Pattern NOT_FOR_AUTHORS = Pattern.compile(String.join(
            "|",
            "(Axis|Kind|Piece|Grid|Note|Recording)\\..*",
            "(Level|Layer|LevelObject|Tile)\\.new",
            "Level\\.palette",
            "Layer\\.(across|down|blend|scale|kind)",
            "LevelObject\\.(pieces|place)",
            "Tile\\.(of|x|y|posed|stretched)",
            "TileMap\\.(of|on|grid|look|overhang)",
            "Font\\.keepsColours",
            "Tune\\.(of|voices|recording)",
            "Sound\\.(sample|sampleRate|sampleCount)",
            "Envelope\\.level"));

    @Test
    void everyMemberForAuthorsIsUnderItsTypesHeading() throws Exception {
        List<String> sections = List.of(page("api.md").split("\n## "));
        List<Class<?>> types = apiTypes();
        assertTrue(types.size() > 10, types.toString());
        List<String> missing = new ArrayList<>();
        for (Class<?> type : types) {
            String name = type.getCanonicalName().replace("vblank.api.", "");
            String section = sections.stream()
                    .filter(text -> List.of(text.split("\n", 2)[0].split(", ")).contains(name))
                    .collect(Collectors.joining());
            missing.addAll(missing(type, section));
        }
        missing.removeIf(NOT_FOR_AUTHORS.asMatchPredicate());
        assertEquals(List.of(), missing);
    }

    @Test
    void everyCallOfTheHarnessIsOnTheTestingPage() throws Exception {
        assertEquals(List.of("TestConsole.close"), missing(TestConsole.class, page("testing.md")));
        assertEquals(List.of(), missing(Report.class, page("testing.md")));
    }

    private static List<String> missing(Class<?> type, String text) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredMethods(), type.getConstructors())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !EVERY_TYPE_HAS.contains(member.getName()))
                .filter(member -> !spelling(member).matcher(text).find())
                .map(member -> type.getSimpleName() + "." + (member instanceof Constructor ? "new" : member.getName()))
                .toList();
    }

    /** A call must be shown with its number of arguments, so that a new overload is missed too. */
    private static Pattern spelling(Member member) {
        if (!(member instanceof Executable call)) {
            return Pattern.compile("`" + member.getName() + "`");
        }
        String name = call instanceof Method
                ? call.getName()
                : call.getDeclaringClass().getSimpleName();
        int count = call.getParameterCount();
        String arguments = count == 0 ? "" : "[^,`]+" + ",[^,`]+".repeat(count - 1);
        return Pattern.compile("[`. ]" + name + "\\(" + arguments + "\\)`");
    }

    private static List<Class<?>> apiTypes() throws Exception {
        List<Class<?>> types = new ArrayList<>();
        try (ZipFile jar = new ZipFile(System.getProperty("vblank.jar"))) {
            for (String name : jar.stream().map(ZipEntry::getName).toList()) {
                if (name.matches("vblank/api/[\\w$]+\\.class")) {
                    types.add(Class.forName(name.replace(".class", "").replace('/', '.')));
                }
            }
        }
        types.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        return types;
    }

    private static String page(String name) throws Exception {
        return Files.readString(Desk.CHECKOUT.resolve("docs").resolve(name));
    }
}
