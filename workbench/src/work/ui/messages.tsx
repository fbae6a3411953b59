import "./work.css";
import { dismiss, messages } from "../messages";
import { strays, wordsOf } from "../unsent";

/** Messages that belong to no field, and typing that no field shows any more. */
export function Messages() {
  return (
    <div class="messages" role="region" aria-label="Messages" aria-live="polite">
      {strays.value.map((stray) => (
        <div key={stray} class="message error">
          <div>
            <p>These words are not in the case. {stray.refusal} Copy what you want to keep.</p>
            <textarea readOnly aria-label="What you typed" value={wordsOf(stray.value)} />
          </div>
          <button onClick={() => (strays.value = strays.value.filter((each) => each !== stray))}>
            Discard
          </button>
        </div>
      ))}
      {messages.value.map((message) => (
        <div key={message} class={`message ${message.kind}`}>
          <p>{message.text}</p>
          <button class="quiet" onClick={() => dismiss(message)}>
            Close
          </button>
        </div>
      ))}
    </div>
  );
}
