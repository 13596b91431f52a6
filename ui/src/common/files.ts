/** More than the back end takes, so that it refuses a huge file without all of it being read. */
const MOST_SENT = 4 << 20;

/** `undefined` if the file cannot be read. */
export function base64Of(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(typeof reader.result === "string" ? (reader.result.split(",")[1] ?? "") : undefined);
    reader.readAsDataURL(file.slice(0, MOST_SENT));
  });
}
