import { objectionText } from "../../text/labels";
import { notify } from "../../text/notify";

/** A fight as it stands, or characters to pit against each other. */
export interface ForecastSubject {
  combat?: Combat.Implementation;
  actors?: readonly Actor.Implementation[];
}

export async function openForecast(subject: ForecastSubject = {}): Promise<void> {
  if (!game.user.isGM) {
    notify("warn", objectionText({ reason: "gmOnly" }));
    return;
  }
  const { ForecastWindow } = await import("./forecast-window");
  await ForecastWindow.show(subject);
}
