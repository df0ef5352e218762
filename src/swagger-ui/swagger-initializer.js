// Starts Swagger UI, and has it show an SVG as a picture. On its own it takes `image/svg+xml` for XML.

/** @typedef {(props: Record<string, unknown>) => unknown} Component */
/** @typedef {(schema: unknown, mediaType: string, options: unknown, example: unknown) => unknown} Sampler */
/** @typedef {{ React: { createElement: (type: Component | string, props: object) => unknown } }} System */

/** @type {(member: string) => (Original: Component, system: System) => Component} `member` holds a component's text. */
const withPictures =
  (member) =>
  (Original, { React }) =>
  (props) => {
    const text = props[member];
    if (typeof text !== "string" || !text.startsWith("<svg")) return React.createElement(Original, props);
    const src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    return React.createElement("img", { className: "picture", alt: "The table, as /v1/render draws it", src });
  };

/** @type {(Original: Component, system: System) => Component} Leaves an SVG example as it is, and makes no XML of it. */
const withSvgExamples =
  (Original, { React }) =>
  (props) => {
    const fn = /** @type {{ getSampleSchema: Sampler }} */ (props.fn);
    /** @type {Sampler} */
    const getSampleSchema = (schema, mediaType, options, example) =>
      mediaType === "image/svg+xml" ? example : fn.getSampleSchema(schema, mediaType, options, example);
    return React.createElement(Original, { ...props, fn: { ...fn, getSampleSchema } });
  };

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

start({
  url: new URL("../openapi.json", document.baseURI).href,
  dom_id: "#swagger-ui",
  deepLinking: true,
  // Otherwise the page would send the document's address to an outside validator.
  validatorUrl: "none",
  plugins: [
    {
      wrapComponents: {
        response: withSvgExamples,
        responseBody: withPictures("content"),
        HighlightCode: withPictures("children"),
      },
    },
  ],
});
