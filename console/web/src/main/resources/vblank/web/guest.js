// The page as a guest in somebody's game. It cannot roll back, so it plays only input that the host has made final.
// The messages are those of Message.java, in console/net.

const SILENCE_MILLIS = 4000;
const MOST_CALLS = 16;

/** Further behind than this many refreshes, it skips ahead without sound. */
const FAR_BEHIND = 45;

class Guest {
  pad = 1;
  /** Where the game ended, as { refreshes, hash }. */
  outcome = null;
  /** Powers on with the header of a script, and gives a promise. */
  onrun;

  #player;
  #input;
  #ticket = Guest.#ticketOfThisTab();
  #socket = null;
  #failedCalls = 0;
  #heardAt = 0;
  #stage = "calling"; // Then "catching up", "ready", "playing" and "over".
  #pointer = null;

  #run = 0;
  #poweredOn = 0;
  #lines = [];
  #confirmed = 0;
  #wholePasses = 0;
  #last = null;
  #paused = false;
  #summary = "";
  #difference = "";
  #ending = "";
  #hashes = new Map();
  #hostsHashes = new Map();
  #backlogs = [];

  constructor(player, input) {
    this.#player = player;
    this.#input = input;
    player.mayPass = () =>
      this.#last === null ? player.machine.nextRefresh() < this.#wholePasses : this.#last > 0 && !this.#hashes.has(this.#last - 1);
    // All the keys are this guest's, and only the host can pause or start again.
    document.body.dataset.players = 1;
    byId("pause").hidden = true;
    byId("pause").removeAttribute("aria-keyshortcuts");
  }

  /** A guest who has been removed stays so when the page is loaded again. */
  static #ticketOfThisTab() {
    const fresh = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
    try {
      return (sessionStorage.vblankTicket ??= fresh);
    } catch {
      return fresh;
    }
  }

  join() {
    this.#call();
    setInterval(() => this.#socket && performance.now() - this.#heardAt > SILENCE_MILLIS && this.#hangUp(), 500);
  }

  /** Takes an event of the player's, such as "press a". The pointer moves often, so only its last place in a frame is sent. */
  send(event) {
    if (event.startsWith("mouse ")) {
      this.#pointer = event;
    } else {
      this.#sendInput(event.replace(/^(press|release) p\d-/, "$1 "));
    }
  }

  /** The machine calls this for each refresh. */
  hashed(refresh, hash) {
    this.#hashes.set(refresh, hash);
    this.#hashes.delete(refresh - MOST_QUEUED);
    this.#compare(refresh);
  }

  /** Comes before the player's own playTo, in each animation frame. */
  keepUp() {
    this.#sendInput();
    const { machine } = this.#player;
    if (this.#run === 0 || this.#poweredOn !== this.#run) {
      return;
    }
    const final = this.#lines.filter((line) => parseInt(line) < this.#confirmed);
    if (final.length) {
      this.#lines = this.#lines.filter((line) => parseInt(line) >= this.#confirmed);
      machine.follow(final.join("\n"));
    }
    const goal = this.#last ?? this.#wholePasses;
    const backlog = this.#player.running ? goal - machine.nextRefresh() : 0;
    if (backlog > FAR_BEHIND) {
      this.#player.skipAhead();
    } else if (this.#stage === "catching up") {
      this.#stage = "ready";
      this.#say("ready");
    }
    // Input comes in bursts, so a few refreshes wait in hand. Any that were never needed in half a second only add lag.
    if (this.#backlogs.push(backlog) === 30 || backlog > 10) {
      this.#player.hurry(Math.min(...this.#backlogs) > 1 || backlog > 10 ? 1 : 0);
      this.#backlogs = [];
    }
    if (this.#hashes.has(this.#last - 1)) {
      this.outcome = { refreshes: this.#last, hash: this.#hashes.get(this.#last - 1) };
    }
    this.#show(backlog > FAR_BEHIND ? `Catching up with the game: ${Math.floor((100 * machine.nextRefresh()) / goal)}%` : "");
  }

  #show(progress = "") {
    const trouble = this.#stage === "calling" ? (this.#run ? "The host is not answering. Trying again\u2026" : "Calling the host\u2026")
        : progress || this.#difference || (this.#paused && this.#stage !== "over" ? "The host has paused the game." : "");
    setText(byId("party"), trouble || this.#summary);
    byId("party").classList.toggle("trouble", trouble !== "");
  }

  #call() {
    const socket = (this.#socket = new WebSocket(location.origin.replace(/^http/, "ws") + location.pathname.replace(/\/?$/, "/play")));
    this.#heardAt = performance.now();
    this.#show();
    socket.onopen = () => this.#say(`hello 1 ${this.pad} ${this.#run} ${this.#confirmed} ${this.#ticket}`);
    socket.onclose = () => socket === this.#socket && this.#hangUp();
    socket.onmessage = ({ data }) => {
      this.#heardAt = performance.now();
      this.#failedCalls = 0;
      data.split("\n").forEach((line) => socket === this.#socket && this.#obey(line));
    };
  }

  /** Calls are counted rather than timed, so that a phone that has slept tries again when it wakes. */
  #hangUp() {
    this.#socket.close();
    this.#socket = null;
    this.#stage = "calling";
    this.#failedCalls += performance.now() - this.#heardAt > SILENCE_MILLIS ? 4 : 1;
    this.#failedCalls > MOST_CALLS ? this.#end("The host has gone. Load this page again to try once more.") : setTimeout(() => this.#call(), 500);
  }

  #end(sentence) {
    this.#socket?.close();
    this.#socket = null;
    this.#stage = "over";
    this.#summary = "";
    this.#show();
    say((this.#ending = sentence));
  }

  #say(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(text);
    }
  }

  /** The host stamps it, so the refresh that it names does not count. */
  #sendInput(event) {
    if (this.#stage === "playing" && this.pad > 0) {
      const events = [this.#pointer, event].filter(Boolean);
      this.#pointer = null;
      events.forEach((each) => this.#say("0 " + each));
    }
  }

  #obey(line) {
    const [verb, ...words] = line.split(" ");
    const [first, second, third] = words.map(Number);
    const textAfter = (numbers) => words.slice(numbers).join(" ");
    switch (verb) {
      case "ping":
        return this.#say("pong " + first);
      case "who":
        this.pad = first;
        return void (this.#summary = textAfter(2));
      case "run":
        return this.#startRun(first, textAfter(1).replaceAll("\t", "\n"));
      case "since":
        return void (this.#lines = this.#lines.filter((input) => parseInt(input) < first));
      case "at":
        this.#stage = this.#stage === "calling" ? "catching up" : this.#stage;
        [this.#confirmed, this.#wholePasses] = [second, third];
        return words.slice(3).forEach((hash, i, all) => {
          const refresh = Math.min(first, second) - all.length + i;
          this.#hostsHashes.set(refresh, hash);
          this.#compare(refresh);
        });
      case "paused":
        return void (this.#paused = first === 1);
      case "play":
        this.#stage = "playing";
        return this.#input.down.forEach((button) => this.send("press " + button));
      case "differs":
        return void (this.#difference ||= textAfter(1));
      case "end":
        this.#last = first;
        return this.#end("The host has ended the game.");
      case "refused":
        return this.#end(textAfter(0));
      default:
        this.#lines.push(line);
    }
  }

  async #startRun(run, header) {
    this.#run = run;
    this.#confirmed = this.#wholePasses = 0;
    this.#difference = "";
    this.#hashes.clear();
    this.#hostsHashes.clear();
    await this.onrun(header).catch((failure) => this.#end(explainStart(failure)));
    // Powering on clears the message.
    say(this.#ending);
    this.#player.machine.follow("");
    this.#poweredOn = run;
  }

  #compare(refresh) {
    if (this.#hashes.has(refresh) && this.#hostsHashes.has(refresh)) {
      if (!this.#difference && parseInt(this.#hashes.get(refresh).slice(8), 16) !== parseInt(this.#hostsHashes.get(refresh), 16)) {
        this.#difference = `Your game differs from the host's at refresh ${refresh}. The host has kept the recording.`;
        this.#say("differs " + refresh);
      }
      this.#hostsHashes.delete(refresh);
    }
  }
}
