package vblank.web.jdk;

import org.teavm.jso.JSBody;

/** What every browser does exactly, and so need not be written again. */
final class JavaScript {
    private JavaScript() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    static native String normalize(String text, String form);

    /** The fewest digits that read back as the same double, such as {@code 1.5e+3}. */
    @JSBody(params = "x", script = "return x.toExponential();")
    static native String shortest(double x);

    @JSBody(
            params = {"x", "decimals"},
            script = "return x.toExponential(decimals);")
    static native String rounded(double x, int decimals);

    @JSBody(params = "text", script = "return Number(text);")
    static native double number(String text);
}
