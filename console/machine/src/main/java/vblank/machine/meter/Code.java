package vblank.machine.meter;

import java.lang.reflect.InvocationTargetException;
import java.util.*;
import org.objectweb.asm.*;
import vblank.api.Cartridge;
import vblank.machine.Program;

/** A cartridge's classes, checked and rewritten once, and ready for any number of machines. */
public final class Code {
    private final Map<String, byte[]> classes;
    private final String mainClass;

    private Code(Map<String, byte[]> classes, String mainClass) {
        this.classes = Map.copyOf(classes);
        this.mainClass = mainClass;
    }

    /** Checks and rewrites class files, given by binary name ({@code game.Ball$Trail}). */
    public static Code admit(Map<String, byte[]> classesByBinaryName, String mainClass) throws RefusedException {
        if (!classesByBinaryName.containsKey(mainClass)) {
            throw new RefusedException("The cartridge has no class " + mainClass + ".");
        }
        return new Code(classesByBinaryName, mainClass);
    }

    /** The binary names of the concrete classes that implement {@link Cartridge}, in alphabetical order. */
    public static List<String> cartridges(Map<String, byte[]> classes) {
        return classes.keySet().stream()
                .filter(name -> isCartridge(classes, name)
                        && (new ClassReader(classes.get(name)).getAccess() & Opcodes.ACC_ABSTRACT) == 0)
                .sorted()
                .toList();
    }

    private static boolean isCartridge(Map<String, byte[]> classes, String name) {
        byte[] file = classes.get(name.replace('/', '.'));
        if (file == null) {
            return name.equals("vblank/api/Cartridge");
        }
        ClassReader reader = new ClassReader(file);
        return isCartridge(classes, reader.getSuperName())
                || Arrays.stream(reader.getInterfaces()).anyMatch(each -> isCartridge(classes, each));
    }

    /** Defines the classes afresh and makes the cartridge. What its constructor throws is thrown as it is. */
    public Cartridge insert(Program.Socket socket) {
        ClassLoader loader = new ClassLoader("cartridge", Code.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] file = classes.get(name);
                if (file == null) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, file, 0, file.length);
            }
        };
        try {
            var constructor = loader.loadClass(mainClass).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Cartridge) constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw Code.<RuntimeException>unchecked(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether a stack frame is the cartridge's own code. */
    public boolean owns(StackTraceElement frame) {
        return classes.containsKey(frame.getClassName());
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> T unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
