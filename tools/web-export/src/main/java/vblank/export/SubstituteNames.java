package vblank.export;

import java.util.HashMap;
import java.util.Map;
import org.teavm.model.ClassReaderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;
import vblank.web.patch.Substitutes;

/** Puts each class that is marked {@link Substitutes}, with its nested classes, ahead of TeaVM's own. */
final class SubstituteNames implements SubstituteClassNameMapping {
    private final SubstituteClassNameMapping teaVm =
            DefaultSubstituteClassNameMapping.createWithSPI(SubstituteNames.class.getClassLoader());
    private final Map<String, String> substitutes = new HashMap<>();
    private final Map<String, String> originals = new HashMap<>();

    SubstituteNames() {
        for (Class<?> type : WebClasses.ALL) {
            for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
                Substitutes mark = outer.getAnnotation(Substitutes.class);
                if (mark != null) {
                    String original = type.getName().replace(outer.getName(), mark.value());
                    substitutes.put(original, type.getName());
                    originals.put(type.getName(), original);
                }
            }
        }
    }

    @Override
    public String originalToSubstitute(ClassReaderSource classes, String original) {
        String ours = substitutes.get(original);
        return ours != null ? ours : teaVm.originalToSubstitute(classes, original);
    }

    @Override
    public String substituteToOriginal(String substitute) {
        String ours = originals.get(substitute);
        return ours != null ? ours : teaVm.substituteToOriginal(substitute);
    }
}
