// Python reaches the student's files through a service worker, which only a secure address may have.
const WRONG_ADDRESS =
  location.protocol === "file:"
    ? "The notebook cannot work here, because this site was opened as a file. Open it at its https:// " +
      "address. To try it on this computer, run python -m http.server in its folder, and open " +
      "http://127.0.0.1:8000/."
    : isSecureContext
      ? ""
      : "The notebook cannot work here, because this address begins with http://. Try it with " +
        "https://. If that fails, ask your instructor for an https:// address.";
