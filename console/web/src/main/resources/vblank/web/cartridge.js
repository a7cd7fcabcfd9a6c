// Unpacks the page's files, and makes machines from them. Exports.java is the other side.

const byId = (id) => document.getElementById(id);

async function unpack(element) {
  const text = atob(element.textContent);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  return [element.dataset.name, new Int8Array(await new Response(stream).arrayBuffer())];
}

/**
 * TeaVM makes its glue with `new Function`, which a site's content policy often forbids. This does the same with a script
 * element, which any site that runs the rest of the page allows.
 */
function ScriptFunction(...parts) {
  const body = parts.pop();
  const script = document.createElement("script");
  script.text = `document.currentScript.make = (Function) => function (${parts}) { ${body} };`;
  document.head.appendChild(script).remove();
  return script.make(ScriptFunction);
}

let unpacking;

/** The page's files, by name. */
function files() {
  return (unpacking ??= Promise.all([...document.querySelectorAll("script[data-name]")].map(unpack)).then((all) => {
    const unpacked = new Map(all);
    // Only the module knows all the features of WebAssembly that it needs.
    if (!WebAssembly.validate(unpacked.get("module.wasm"))) {
      throw new Error(TOO_OLD);
    }
    loadTeaVm(ScriptFunction);
    return unpacked;
  }));
}

/** A new machine. One with no listeners for its pictures makes no sound either, and keeps a hash instead. */
async function powerOn(script, listeners) {
  const unpacked = await files();
  const machine = (await TeaVM.wasmGC.load(unpacked.get("module.wasm"))).exports;
  const browser = {
    file: (name) => unpacked.get(name) ?? null,
    printed: (line) => console.log(line),
    saved() {},
    faulted() {},
    happened() {},
    ...listeners,
  };
  const mistake = machine.powerOn(browser, script, "picture" in browser);
  if (mistake) {
    throw new Error(mistake);
  }
  return machine;
}

/** Words for a failure that Java could not catch. */
function explain(failure, machine) {
  return machine.describe(/call stack|recursion/i.test(failure.message), String(failure.message));
}

/** The report that `vblank run --input` would write. It has a machine of its own, and leaves the save alone. */
async function run(script = "", refreshes = undefined) {
  if (refreshes !== undefined && !(Number.isSafeInteger(refreshes) && refreshes > 0)) {
    throw new Error("refreshes must be a whole number above 0, not " + refreshes);
  }
  const machine = await powerOn(String(script), {});
  machine.stopAfter(refreshes ?? 0);
  // A message lets the browser breathe, and unlike a timer is not slowed in a hidden tab.
  const channel = new MessageChannel();
  while (!machine.report()) {
    try {
      for (const until = performance.now() + 50; !machine.report() && performance.now() < until;) {
        machine.pass();
      }
    } catch (failure) {
      throw new Error(explain(failure, machine));
    }
    await new Promise((resume) => {
      channel.port1.onmessage = resume;
      channel.port2.postMessage(0);
    });
  }
  return JSON.parse(machine.report());
}
