/* Stopwatches that run in the page, the same for the app and its baselines. Times are in milliseconds. */

(() => {
  const frame = () => new Promise(requestAnimationFrame);
  // A message that is posted in a frame's callback arrives once that frame has been painted.
  const afterPaint = () =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      channel.port2.postMessage(0);
    });
  const plot = () => document.querySelector(".js-plotly-plot:has(.hm image)");
  const player = () => document.querySelector("[data-testid=player]");
  const picture = () => [...document.querySelectorAll(".hm image")].map((image) => image.href.baseVal).join();

  /** The time at which the first frame that meets a condition has been painted. */
  async function painted(isReady) {
    do await frame();
    while (!isReady());
    return afterPaint();
  }

  const ENDS = {
    frame: () => () => true,
    step: () => {
      const before = player().dataset.step;
      return () => player().dataset.step !== before;
    },
    rerun: () => {
      const before = plot()._fullData[0].name;
      return () => (plot()?._fullData?.[0].name ?? before) !== before;
    },
    edit: () => () => player().dataset.editing === "false",
  };

  // These listeners come before the page's own, which may stop an event.
  let onInput = () => {};
  for (const kind of ["keydown", "pointerup"]) addEventListener(kind, (event) => onInput(event), true);

  window.probes = {
    firstPicture: painted(plot),
    firstStep: () => painted(() => player()?.dataset.step === "1"),

    /** Times the next key or release of the mouse, until one of the ENDS. */
    arm(end) {
      const [isReady, before] = [ENDS[end](), picture()];
      this.result = new Promise((resolve) => (onInput = resolve)).then(async ({ timeStamp }) => ({
        time: (await painted(isReady)) - timeStamp,
        recolored: picture() !== before,
      }));
    },

    figure: () => JSON.stringify({ data: plot().data, layout: plot().layout }),

    /** A bare heatmap on this page. Each key restyles it, with one cell changed. */
    async bare(figure) {
      const { data, layout } = JSON.parse(figure);
      const node = document.body.appendChild(document.createElement("div"));
      await window.Plotly.newPlot(node, data, layout, { staticPlot: true });
      const [z, ends] = [data.map((trace) => trace.z), [data[0].zmin, data[0].zmax]];
      addEventListener("keydown", () => {
        z[0][0][0] = ends.reverse()[0];
        window.Plotly.restyle(node, { z });
      });
    },

    /** Moves the scrubber to a share of the run. */
    async seek(share) {
      const scrubber = player().querySelector("input[type=range]");
      await painted(() => true);
      const started = performance.now();
      scrubber.value = Math.round(share * scrubber.max);
      scrubber.dispatchEvent(new Event("input"));
      return (await painted(() => player().dataset.step === scrubber.value)) - started;
    },

    /** The mean time from one new picture to the next, while the run is playing. */
    async frameTime(duration) {
      const started = await painted(ENDS.step());
      let [now, frames] = [started, 0];
      for (; now - started < duration; frames++) now = await painted(ENDS.step());
      return (now - started) / frames;
    },
  };
})();
