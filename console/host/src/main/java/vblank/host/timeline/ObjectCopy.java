package vblank.host.timeline;

import java.io.PrintStream;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vblank.api.AnimationFrame;
import vblank.api.Font;
import vblank.api.Json;
import vblank.api.LevelObject;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.Tune;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.rom.Rom;
import vblank.machine.clock.Horizon;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.Recording;
import vblank.machine.threads.AudioThread;

/**
 * The fields of one object at one moment, which can be written back into the same object. For a {@link Class} they are
 * its static fields. The console's own {@code transient} fields are left out: they lead to threads and listeners, or are
 * caches.
 */
final class ObjectCopy {
    private static final Field[] NO_FIELDS = {};

    /** These never change, or are not the machine's to change. */
    private static final List<Class<?>> NOT_ENTERED = List.of(
            String.class,
            BigInteger.class,
            BigDecimal.class,
            Pattern.class,
            Locale.class,
            Charset.class,
            Throwable.class,
            StackTraceElement.class,
            ClassLoader.class,
            Thread.class,
            Reference.class,
            ReferenceQueue.class,
            PrintStream.class,
            Sprite.class,
            Sound.class,
            Tune.class,
            Recording.class,
            Font.class,
            Rom.class,
            AssetCache.class,
            Json.class,
            Tile.class,
            LevelObject.class,
            AnimationFrame.class,
            Horizon.class,
            AudioThread.class,
            AudioSink.class);

    private static final Set<Class<?>> BOXES = Set.of(
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private static final ClassValue<Field[]> INSTANCE_FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            boolean constant = Enum.class.isAssignableFrom(type) && isConsoleOrJdk(type);
            if (constant
                    || type.getName().equals("vblank.harness.TestConsole")
                    || NOT_ENTERED.stream().anyMatch(kind -> kind.isAssignableFrom(type))) {
                return NO_FIELDS;
            }
            return open(Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers())));
        }
    };

    private static final ClassValue<Field[]> STATIC_FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            // The JDK keeps an enum's constants in its Class, and calls the cartridge's values() to get them.
            Stream<Field> enumCaches = Stream.of(Class.class.getDeclaredFields())
                    .filter(field -> type.isEnum() && field.getName().startsWith("enumConstant"));
            return open(Stream.concat(
                    enumCaches,
                    Stream.of(type.getDeclaredFields()).filter(field -> Modifier.isStatic(field.getModifiers()))));
        }
    };

    private final Object target;

    /** The values of the fields in their order, or a copy of an array's elements. */
    private final Object saved;

    /** About how much memory the copy takes, with the object that it keeps alive. */
    final long bytes;

    /** The snapshots that share this copy. */
    int users;

    ObjectCopy(Object target) throws IllegalAccessException {
        this.target = target;
        if (target.getClass().isArray()) {
            int length = Array.getLength(target);
            saved = Array.newInstance(target.getClass().getComponentType(), length);
            System.arraycopy(target, 0, saved, 0, length);
            bytes = 64 + arrayBytes(target);
        } else {
            Field[] fields = fieldsOf(target);
            Object[] values = new Object[fields.length];
            for (int i = 0; i < fields.length; i++) {
                values[i] = fields[i].get(target);
            }
            saved = values;
            bytes = 64 + 20L * fields.length + contentBytes(target);
        }
    }

    static long arrayBytes(Object array) {
        int width = array instanceof byte[] || array instanceof boolean[]
                ? 1
                : array instanceof long[] || array instanceof double[] ? 8 : 4;
        return (long) width * Array.getLength(array);
    }

    private static long contentBytes(Object value) {
        if (value instanceof Sprite sprite) {
            return 2L * sprite.width() * sprite.height();
        }
        return value instanceof String text
                ? text.length()
                : value instanceof Sound sound ? 2L * sound.sampleCount() : 0;
    }

    /** Whether the object is still as it was copied. */
    boolean isCurrent() throws IllegalAccessException {
        if (!(saved instanceof Object[] values)) {
            return Objects.deepEquals(saved, target);
        }
        Field[] fields = fieldsOf(target);
        for (int i = 0; i < values.length; i++) {
            Object now = target instanceof Object[] elements ? elements[i] : fields[i].get(target);
            if (now != values[i]
                    && !(fields.length > 0 && fields[i].getType().isPrimitive() && now.equals(values[i]))) {
                return false;
            }
        }
        return true;
    }

    /** Hands on the objects that this one referred to. */
    void forEachReference(Consumer<Object> action) {
        if (saved instanceof Object[] values) {
            for (Object value : values) {
                if (value != null && !(value instanceof Class<?>) && !BOXES.contains(value.getClass())) {
                    action.accept(value);
                }
            }
        }
    }

    void restore() throws IllegalAccessException {
        if (target.getClass().isArray()) {
            System.arraycopy(saved, 0, target, 0, Array.getLength(saved));
            return;
        }
        Field[] fields = fieldsOf(target);
        for (int i = 0; i < fields.length; i++) {
            if (!Modifier.isFinal(fields[i].getModifiers())) {
                fields[i].set(target, ((Object[]) saved)[i]);
            }
        }
    }

    /** Gives a class's static fields the values that they had before any code ran. */
    static void clearStatics(Class<?> type) throws IllegalAccessException {
        for (Field field : STATIC_FIELDS.get(type)) {
            if (!Modifier.isFinal(field.getModifiers())) {
                field.set(type, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
    }

    private static Field[] fieldsOf(Object object) {
        return object instanceof Class<?> type ? STATIC_FIELDS.get(type) : INSTANCE_FIELDS.get(object.getClass());
    }

    /** A field that the JVM does not open stays closed, and reading it fails the snapshot. */
    private static Field[] open(Stream<Field> fields) {
        Field[] kept = fields.filter(
                        field -> !(Modifier.isTransient(field.getModifiers()) && isConsole(field.getDeclaringClass())))
                .toArray(Field[]::new);
        Stream.of(kept).forEach(Field::trySetAccessible);
        return kept;
    }

    private static boolean isConsole(Class<?> type) {
        // The runtime has copies of the JDK's hash tables, whose transient fields are their contents.
        return type.getName().matches("vblank\\.(api|kit|machine|cartridge(?!\\.runtime)|host)\\..*");
    }

    private static boolean isConsoleOrJdk(Class<?> type) {
        return isConsole(type) || type.getModule().isNamed();
    }
}
