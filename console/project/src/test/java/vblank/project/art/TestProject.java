package vblank.project.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.project.documents.Documents;

/** A folder of assets that is edited as the studio edits it. */
public final class TestProject implements AssetSource, Documents.Listener {
    public final Documents documents;
    public final AssetFolder folder = new AssetFolder(this, "");

    private final Path root;
    private final Set<String> known = new TreeSet<>();

    public TestProject(Path root) throws IOException {
        this.root = root;
        documents = new Documents(root, root.resolve(".home"), Runnable::run, this);
        try (Stream<Path> files = Files.walk(root)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> known.add(root.relativize(file).toString().replace('\\', '/')));
        }
    }

    /** One whose files are never written to the disk. */
    public static TestProject inMemory() throws IOException {
        Path empty = Files.createTempDirectory("assets");
        var project = new TestProject(empty);
        Files.delete(empty);
        return project;
    }

    @Override
    public List<String> names() {
        return known.stream().filter(name -> bytes(name).isPresent()).toList();
    }

    @Override
    public byte[] read(String name) throws AssetException {
        return bytes(name).orElseThrow(() -> new AssetException("No " + name));
    }

    @Override
    public String place() {
        return "here";
    }

    public TestProject write(Map<String, byte[]> files) throws IOException {
        known.addAll(files.keySet());
        documents.edit(
                "Edit",
                files.entrySet().stream()
                        .collect(Collectors.toMap(file -> root.resolve(file.getKey()), Map.Entry::getValue)));
        return this;
    }

    public TestProject write(String name, String text) throws IOException {
        return write(Map.of(name, text.getBytes(UTF_8)));
    }

    public String text(String name) throws AssetException {
        return new String(read(name), UTF_8);
    }

    /** Every file, in a form that can be compared. */
    public Map<String, String> contents() {
        return names().stream()
                .collect(Collectors.toMap(
                        name -> name,
                        name -> HexFormat.of().formatHex(bytes(name).orElseThrow())));
    }

    /** Checks that undoing passes through these contents from the last to the first, and that redoing comes back. */
    public void assertUndoesThrough(List<Map<String, String>> history) {
        Set<Path> all = known.stream().map(root::resolve).collect(Collectors.toSet());
        List<Map<String, String>> steps = IntStream.range(0, history.size())
                .filter(i -> i == 0 || !history.get(i).equals(history.get(i - 1)))
                .mapToObj(history::get)
                .toList();
        for (int i = steps.size() - 2; i >= 0; i--) {
            assertTrue(documents.undo(all).isPresent());
            assertEquals(steps.get(i), contents());
        }
        for (Map<String, String> step : steps.subList(1, steps.size())) {
            assertTrue(documents.redo(all).isPresent());
            assertEquals(step, contents());
        }
    }

    private Optional<byte[]> bytes(String name) {
        try {
            return documents.read(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
