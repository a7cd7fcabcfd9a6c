package vblank.bench;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.RefusedException;
import vblank.machine.Unmetered;
import vblank.machine.model.Program;

/** A cartridge from the class path, checked and metered with its package tree and the parts as a ROM's classes are. */
public final class Admitted implements Program {
    private final Code code;
    private final Program plain;

    public Admitted(Cartridge original) throws IOException, RefusedException {
        Map<String, byte[]> classes = classesIn("vblank.parts");
        classes.putAll(classesIn(original.getClass().getPackageName()));
        code = Code.admit(classes, original.getClass().getName());
        plain = new Unmetered(original);
    }

    private static Map<String, byte[]> classesIn(String inPackage) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (Path entry : Forks.classPath()) {
            if (Files.isDirectory(entry)) {
                read(entry, inPackage, classes);
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    read(jar.getPath("/"), inPackage, classes);
                }
            }
        }
        return classes;
    }

    private static void read(Path root, String inPackage, Map<String, byte[]> classes) throws IOException {
        Path folder = root.resolve(inPackage.replace('.', '/'));
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.toList()) {
                    String name = root.relativize(file).toString();
                    if (name.endsWith(".class") && !name.endsWith("package-info.class")) {
                        classes.put(name.replace(".class", "").replaceAll("[/\\\\]", "."), Files.readAllBytes(file));
                    }
                }
            }
        }
    }

    @Override
    public Cartridge insert(Socket socket) {
        return code.insert(socket);
    }

    @Override
    public Assets assets() {
        return plain.assets();
    }

    @Override
    public int[] palette() {
        return plain.palette();
    }

    @Override
    public boolean owns(StackTraceElement frame) {
        return code.owns(frame);
    }
}
