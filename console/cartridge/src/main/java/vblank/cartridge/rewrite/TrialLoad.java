package vblank.cartridge.rewrite;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import vblank.api.Cartridge;
import vblank.machine.threads.Debugger;

/**
 * Has the JVM verify the rewritten classes, so that a damaged one is refused at load and not in the middle of a game.
 * Under a debugger the copies tried are renamed, because jdb gives its breakpoints to the first class of a name that it sees.
 */
final class TrialLoad {
    static final String PREFIX = "vblank.trial.";

    private TrialLoad() {}

    static void check(Map<String, byte[]> classes, String mainClass) throws RefusedException {
        boolean rename = Debugger.isPresent();
        ClassLoader loader = new CartridgeLoader(rename ? renamed(classes) : classes, null, false);
        for (String name : classes.keySet()) {
            try {
                // Asking for members makes the JVM link and verify a class, without initialising it.
                Class<?> type = loader.loadClass(rename ? PREFIX + name : name);
                var unused = type.getDeclaredMethods();
                if (name.equals(mainClass)) {
                    checkMain(type, name);
                }
            } catch (LinkageError | ClassNotFoundException e) {
                throw ClassFiles.damaged(name, e);
            }
        }
        if (!classes.containsKey(mainClass)) {
            List<String> found = Code.cartridges(classes);
            throw new RefusedException("The cartridge has no class " + mainClass + "; name "
                    + (found.isEmpty() ? "a class that implements Cartridge" : String.join(" or ", found))
                    + " as its main class.");
        }
    }

    private static Map<String, byte[]> renamed(Map<String, byte[]> classes) throws RefusedException {
        Map<String, String> names = new HashMap<>();
        classes.keySet().forEach(name -> names.put(name.replace('.', '/'), (PREFIX + name).replace('.', '/')));
        Map<String, byte[]> renamed = new HashMap<>();
        for (Map.Entry<String, byte[]> file : classes.entrySet()) {
            try {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(file.getValue())
                        .accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, names)), 0);
                renamed.put(PREFIX + file.getKey(), writer.toByteArray());
            } catch (RuntimeException | AssertionError e) {
                throw ClassFiles.damaged(file.getKey(), e);
            }
        }
        return renamed;
    }

    private static void checkMain(Class<?> type, String name) throws RefusedException {
        if (!Cartridge.class.isAssignableFrom(type)) {
            throw new RefusedException(name + " is not a cartridge; add \"implements Cartridge\" to it.");
        }
        if (Modifier.isAbstract(type.getModifiers()) || type.isEnum()) {
            throw new RefusedException(name + " is abstract; name a class that can be made with new.");
        }
        if (Stream.of(type.getDeclaredConstructors()).noneMatch(each -> each.getParameterCount() == 0)) {
            throw new RefusedException(name + " has no constructor without parameters; add one"
                    + (name.contains("$") ? ", and make the class static." : "."));
        }
    }
}
