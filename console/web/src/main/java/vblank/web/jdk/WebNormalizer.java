package vblank.web.jdk;

import vblank.web.patch.Substitutes;

@Substitutes("java.text.Normalizer")
final class WebNormalizer {
    private WebNormalizer() {}

    enum Form {
        NFC
    }

    static String normalize(CharSequence text, Form form) {
        return JavaScript.normalize(text.toString(), form.name());
    }
}
