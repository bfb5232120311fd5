import { h, svg } from "../dom.js";

/**
 * A line through [x, y] points that stretches to any width. `marks` are [x, y, kind, content?]
 * dots. They and the axes' captions are HTML, so that stretching never distorts them.
 */
export function lineChart({ description, points, marks, top, yLabels, xLabels }) {
  const right = Math.max(...points.map(([x]) => x)) || 1;
  const place = ([x, y]) => [(100 * x) / right, 100 - (100 * y) / top];
  const line = points.map((point) => place(point).join(",")).join(" ");
  const dots = marks.map((mark) => {
    const [x, y] = place(mark);
    return h(`i.dot.is-${mark[2]}`, { vars: { x: `${x}%`, y: `${y}%` } }, mark[3]);
  });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path.rules", { d: "M0 0H100M0 50H100M0 100H100" }),
    svg("polygon.area", { points: `0,100 ${line} ${place(points.at(-1))[0]},100` }),
    svg("polyline.line", { points: line }),
  );
  const labels = (kind, texts) =>
    h(
      kind,
      texts.map((text) => h("span", text)),
    );
  return h(
    ".chart",
    { role: "img", "aria-label": description },
    labels(".y-axis", yLabels),
    h(".plot", drawing, dots),
    labels(".x-axis", xLabels),
  );
}
