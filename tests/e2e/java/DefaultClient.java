import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Posts from Java's client, which by default offers to upgrade to HTTP/2 and never sends a POST twice. */
public final class DefaultClient {
    private DefaultClient() {}

    /**
     * Takes the server's URL, a number of requests and, optionally, an HTTP version. Prints how many were answered,
     * and how many of those on a kept connection.
     */
    public static void main(String[] arguments) throws Exception {
        HttpClient client = arguments.length > 2
                ? HttpClient.newBuilder().version(HttpClient.Version.valueOf(arguments[2])).build()
                : HttpClient.newHttpClient();
        HttpRequest request = HttpRequest.newBuilder(URI.create(arguments[0] + "/v1/layout"))
                .POST(HttpRequest.BodyPublishers.ofString("{\"game\": {}}"))
                .build();
        int answered = 0;
        int kept = 0;
        for (int sent = 0; sent < Integer.parseInt(arguments[1]); sent++) {
            HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
            answered += answer.statusCode() == 200 ? 1 : 0;
            kept += answer.headers().firstValue("connection").isEmpty() ? 1 : 0;
        }
        System.out.println(answered + " " + kept);
    }
}
