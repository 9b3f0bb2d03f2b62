/** Parameters for a story that covers the screen: on a docs page it gets a frame of its own. */
export const framed = (height = 480) => ({
  layout: 'fullscreen',
  docs: { story: { inline: false, iframeHeight: height } },
});
